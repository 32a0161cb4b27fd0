package android.content.res;

/**
 * Gives a colour another lightness, which is L* of the CIELAB space. It keeps the hue that the colour has in that
 * space, and as much of its chroma as sRGB can show.
 */
final class Lightness {

    // From linear sRGB to XYZ, in which white is (1, 1, 1), and back.
    private static final double[][] TO_XYZ = {
        { 0.43395, 0.37621, 0.18984 },
        { 0.21267, 0.71515, 0.07218 },
        { 0.01776, 0.10947, 0.87277 }
    };
    private static final double[][] TO_RGB = {
        { 3.07995, -1.53714, -0.54281 },
        { -0.92126, 1.87601, 0.04525 },
        { 0.05289, -0.20403, 1.15114 }
    };

    /** Below this, CIELAB's curve is a straight line. */
    private static final double KNEE = 6.0 / 29;
    private static final int CHROMA_STEPS = 64;

    private Lightness() {}

    /** Leaves the colour as it is if the lightness is not from 0 to 100. */
    static int set(int color, float lightness) {
        if (!(lightness >= 0 && lightness <= 100)) return color;
        double[] xyz = times(TO_XYZ, toLinear(color >> 16), toLinear(color >> 8), toLinear(color));
        double redness = curve(xyz[0]) - curve(xyz[1]);
        double blueness = curve(xyz[2]) - curve(xyz[1]);
        double y = (lightness + 16) / 116;
        double[] rgb = null;
        for (int step = CHROMA_STEPS; step >= 0 && (rgb == null || !isShown(rgb)); step--) {
            double kept = (double) step / CHROMA_STEPS;
            rgb = times(TO_RGB, uncurve(y + redness * kept), uncurve(y), uncurve(y + blueness * kept));
        }
        return (color & 0xff000000) | (toByte(rgb[0]) << 16) | (toByte(rgb[1]) << 8) | toByte(rgb[2]);
    }

    private static double[] times(double[][] matrix, double a, double b, double c) {
        double[] product = new double[3];
        for (int i = 0; i < 3; i++) product[i] = matrix[i][0] * a + matrix[i][1] * b + matrix[i][2] * c;
        return product;
    }

    private static boolean isShown(double[] rgb) {
        for (double channel : rgb) {
            if (channel < -0.0001 || channel > 1.0001) return false;
        }
        return true;
    }

    private static double curve(double t) {
        return t > KNEE * KNEE * KNEE ? Math.cbrt(t) : t / (3 * KNEE * KNEE) + 4.0 / 29;
    }

    private static double uncurve(double t) {
        return t > KNEE ? t * t * t : 3 * KNEE * KNEE * (t - 4.0 / 29);
    }

    private static double toLinear(int channel) {
        double share = (channel & 0xff) / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }

    private static int toByte(double linear) {
        double share = linear <= 0.0031308 ? linear * 12.92 : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
        return (int) Math.max(0, Math.min(Math.round(share * 255), 255));
    }
}
