package android.graphics;

import android.text.TextUtils;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Every conversion passes through XYZ, with D50 as its white. */
public abstract class ColorSpace {

    public static final float[] ILLUMINANT_A = { 0.44757f, 0.40745f };
    public static final float[] ILLUMINANT_B = { 0.34842f, 0.35161f };
    public static final float[] ILLUMINANT_C = { 0.31006f, 0.31616f };
    public static final float[] ILLUMINANT_D50 = { 0.34567f, 0.35850f };
    public static final float[] ILLUMINANT_D55 = { 0.33242f, 0.34743f };
    public static final float[] ILLUMINANT_D60 = { 0.32168f, 0.33767f };
    public static final float[] ILLUMINANT_D65 = { 0.31271f, 0.32902f };
    public static final float[] ILLUMINANT_D75 = { 0.29902f, 0.31485f };
    public static final float[] ILLUMINANT_E = { 0.33333f, 0.33333f };
    public static final int MIN_ID = -1;
    public static final int MAX_ID = 63;
    private static final float[] SRGB_PRIMARIES = { 0.640f, 0.330f, 0.300f, 0.600f, 0.150f, 0.060f };
    private static final float[] NTSC_PRIMARIES = { 0.67f, 0.33f, 0.21f, 0.71f, 0.14f, 0.08f };
    private static final float[] P3_PRIMARIES = { 0.680f, 0.320f, 0.265f, 0.690f, 0.150f, 0.060f };
    private static final Map<Named, ColorSpace> named = new EnumMap<>(Named.class);

    /** The ordinal of each is its id. */
    public enum Named {
        SRGB,
        LINEAR_SRGB,
        EXTENDED_SRGB,
        LINEAR_EXTENDED_SRGB,
        BT709,
        BT2020,
        DCI_P3,
        DISPLAY_P3,
        NTSC_1953,
        SMPTE_C,
        ADOBE_RGB,
        PRO_PHOTO_RGB,
        ACES,
        ACESCG,
        CIE_XYZ,
        CIE_LAB,
        BT2020_HLG,
        BT2020_PQ
    }

    public enum RenderIntent {
        PERCEPTUAL,
        RELATIVE,
        SATURATION,
        ABSOLUTE
    }

    public enum Model {
        RGB,
        XYZ,
        LAB,
        CMYK;

        public int getComponentCount() {
            return this == CMYK ? 4 : 3;
        }
    }

    public enum Adaptation {
        BRADFORD(0.8951f, -0.7502f, 0.0389f, 0.2664f, 1.7135f, -0.0685f, -0.1614f, 0.0367f, 1.0296f),
        VON_KRIES(0.40024f, -0.22630f, 0, 0.70760f, 1.16532f, 0, -0.08081f, 0.04570f, 0.91822f),
        CIECAT02(0.7328f, -0.7036f, 0.0030f, 0.4296f, 1.6975f, 0.0136f, -0.1624f, 0.0061f, 0.9834f);

        private final float[] toCones;

        Adaptation(float... toCones) {
            this.toCones = toCones;
        }
    }

    private final String name;
    private final Model model;
    int id = MIN_ID;

    ColorSpace(String name, Model model) {
        if (TextUtils.isEmpty(name)) throw new IllegalArgumentException("The name of a color space cannot be empty");
        this.name = name;
        this.model = model;
    }

    public static synchronized ColorSpace get(Named name) {
        ColorSpace space = named.computeIfAbsent(name, ColorSpace::define);
        space.id = name.ordinal();
        return space;
    }

    static ColorSpace withId(int id) {
        if (id >= Named.values().length) throw new IllegalArgumentException("Invalid ID: " + id);
        return get(Named.values()[id]);
    }

    private static ColorSpace define(Named name) {
        var srgb = new Rgb.TransferParameters(1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045, 2.4);
        var video = new Rgb.TransferParameters(1 / 1.099, 0.099 / 1.099, 1 / 4.5, 0.081, 1 / 0.45);
        var linear = new Rgb.TransferParameters(1, 0, 0, 0, 1);
        float[] bt2020 = { 0.708f, 0.292f, 0.170f, 0.797f, 0.131f, 0.046f };
        float largestHalf = 65504;
        return switch (name) {
            case SRGB -> new Rgb("sRGB IEC61966-2.1", SRGB_PRIMARIES, ILLUMINANT_D65, srgb);
            case LINEAR_SRGB -> new Rgb("sRGB IEC61966-2.1 (Linear)", SRGB_PRIMARIES, ILLUMINANT_D65, linear);
            case EXTENDED_SRGB -> new Rgb(
                "scRGB-nl IEC 61966-2-2:2003",
                SRGB_PRIMARIES,
                ILLUMINANT_D65,
                srgb,
                -0.799f,
                2.399f
            );
            case LINEAR_EXTENDED_SRGB -> new Rgb(
                "scRGB IEC 61966-2-2:2003",
                SRGB_PRIMARIES,
                ILLUMINANT_D65,
                linear,
                -0.5f,
                7.499f
            );
            case BT709 -> new Rgb("Rec. ITU-R BT.709-5", SRGB_PRIMARIES, ILLUMINANT_D65, video);
            case BT2020 -> new Rgb(
                "Rec. ITU-R BT.2020-1",
                bt2020,
                ILLUMINANT_D65,
                new Rgb.TransferParameters(1 / 1.0993, 0.0993 / 1.0993, 1 / 4.5, 0.08145, 1 / 0.45)
            );
            case DCI_P3 -> new Rgb("SMPTE RP 431-2-2007 DCI (P3)", P3_PRIMARIES, new float[] { 0.314f, 0.351f }, 2.6);
            case DISPLAY_P3 -> new Rgb("Display P3", P3_PRIMARIES, ILLUMINANT_D65, srgb);
            case NTSC_1953 -> new Rgb("NTSC (1953)", NTSC_PRIMARIES, ILLUMINANT_C, video);
            case SMPTE_C -> new Rgb(
                "SMPTE-C RGB",
                new float[] { 0.630f, 0.340f, 0.310f, 0.595f, 0.155f, 0.070f },
                ILLUMINANT_D65,
                video
            );
            case ADOBE_RGB -> new Rgb(
                "Adobe RGB (1998)",
                new float[] { 0.64f, 0.33f, 0.21f, 0.71f, 0.15f, 0.06f },
                ILLUMINANT_D65,
                2.2
            );
            case PRO_PHOTO_RGB -> new Rgb(
                "ROMM RGB ISO 22028-2:2013",
                new float[] { 0.7347f, 0.2653f, 0.1596f, 0.8404f, 0.0366f, 0.0001f },
                ILLUMINANT_D50,
                new Rgb.TransferParameters(1, 0, 1 / 16.0, 0.031248, 1.8)
            );
            case ACES -> new Rgb(
                "SMPTE ST 2065-1:2012 ACES",
                new float[] { 0.7347f, 0.2653f, 0, 1, 0.0001f, -0.077f },
                ILLUMINANT_D60,
                linear,
                -largestHalf,
                largestHalf
            );
            case ACESCG -> new Rgb(
                "Academy S-2014-004 ACEScg",
                new float[] { 0.713f, 0.293f, 0.165f, 0.830f, 0.128f, 0.044f },
                ILLUMINANT_D60,
                linear,
                -largestHalf,
                largestHalf
            );
            case CIE_XYZ -> new Xyz();
            case CIE_LAB -> new Lab();
            case BT2020_HLG, BT2020_PQ -> throw new UnsupportedOperationException(
                "dextab lacks the color space " + name
            );
        };
    }

    public String getName() {
        return name;
    }

    public int getId() {
        return id;
    }

    public Model getModel() {
        return model;
    }

    public int getComponentCount() {
        return model.getComponentCount();
    }

    public boolean isSrgb() {
        return false;
    }

    public abstract boolean isWideGamut();

    public abstract float getMinValue(int component);

    public abstract float getMaxValue(int component);

    public abstract float[] toXyz(float[] values);

    public abstract float[] fromXyz(float[] values);

    public float[] toXyz(float r, float g, float b) {
        return toXyz(new float[] { r, g, b });
    }

    public float[] fromXyz(float x, float y, float z) {
        return fromXyz(new float[] { x, y, z });
    }

    float[] clamp(float[] values) {
        for (int i = 0; i < 3; i++) values[i] = Math.max(getMinValue(i), Math.min(values[i], getMaxValue(i)));
        return values;
    }

    float[] white() {
        return ILLUMINANT_D50;
    }

    public static Connector connect(ColorSpace from) {
        return connect(from, RenderIntent.PERCEPTUAL);
    }

    public static Connector connect(ColorSpace from, RenderIntent intent) {
        return connect(from, get(Named.SRGB), intent);
    }

    public static Connector connect(ColorSpace from, ColorSpace to) {
        return connect(from, to, RenderIntent.PERCEPTUAL);
    }

    public static Connector connect(ColorSpace from, ColorSpace to, RenderIntent intent) {
        return new Connector(from, to, from.equals(to) ? RenderIntent.RELATIVE : intent);
    }

    /** Gives a black body's colour at a temperature, by the cubic fits of Kang and others (2002). */
    public static float[] cctToXyz(int kelvin) {
        if (kelvin < 1) throw new IllegalArgumentException("A temperature must be at least 1 K, not " + kelvin);
        double t = 1000.0 / kelvin;
        double x =
            kelvin <= 4000
                ? cubic(t, -0.2661239, -0.2343589, 0.8776956, 0.179910)
                : cubic(t, -3.0258469, 2.1070379, 0.2226347, 0.240390);
        double y;
        if (kelvin <= 2222) y = cubic(x, -1.1063814, -1.34811020, 2.18555832, -0.20219683);
        else if (kelvin <= 4000) y = cubic(x, -0.9549476, -1.37418593, 2.09137015, -0.16748867);
        else y = cubic(x, 3.0817580, -5.87338670, 3.75112997, -0.37001483);
        return new float[] { (float) (x / y), 1, (float) ((1 - x - y) / y) };
    }

    private static double cubic(double x, double a, double b, double c, double d) {
        return ((a * x + b) * x + c) * x + d;
    }

    public static float[] chromaticAdaptation(Adaptation method, float[] fromWhite, float[] toWhite) {
        return ColorMath.adaptation(method.toCones, fromWhite, toWhite);
    }

    public static ColorSpace adapt(ColorSpace space, float[] white) {
        return adapt(space, white, Adaptation.BRADFORD);
    }

    public static ColorSpace adapt(ColorSpace space, float[] white, Adaptation method) {
        if (!(space instanceof Rgb rgb) || ColorMath.areClose(rgb.white, white)) return space;
        Rgb adapted = new Rgb(rgb.getName(), rgb.primaries, white, rgb.oetf, rgb.eotf, rgb.min, rgb.max);
        adapted.parameters = rgb.parameters;
        adapted.transform = ColorMath.product(chromaticAdaptation(method, rgb.white, white), rgb.transform);
        return adapted;
    }

    public static ColorSpace match(float[] toXyzD50, Rgb.TransferParameters curve) {
        for (Named name : EnumSet.range(Named.SRGB, Named.ACESCG)) {
            Rgb rgb = (Rgb) adapt(get(name), ILLUMINANT_D50);
            if (ColorMath.areClose(rgb.transform, toXyzD50) && rgb.hasCurve(curve::toLinear)) return get(name);
        }
        return null;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ColorSpace space && id == space.id && model == space.model && name.equals(space.name);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + id;
    }

    @Override
    public String toString() {
        return name + " (id=" + id + ", model=" + model + ")";
    }

    public static class Connector {

        private final ColorSpace source;
        private final ColorSpace destination;
        private final RenderIntent intent;

        Connector(ColorSpace source, ColorSpace destination, RenderIntent intent) {
            this.source = source;
            this.destination = destination;
            this.intent = intent;
        }

        public ColorSpace getSource() {
            return source;
        }

        public ColorSpace getDestination() {
            return destination;
        }

        public RenderIntent getRenderIntent() {
            return intent;
        }

        public float[] transform(float r, float g, float b) {
            return transform(new float[] { r, g, b });
        }

        public float[] transform(float[] values) {
            if (source.equals(destination)) return values;
            source.toXyz(values);
            if (intent != RenderIntent.ABSOLUTE) {
                ColorMath.apply(chromaticAdaptation(Adaptation.BRADFORD, source.white(), destination.white()), values);
            }
            return destination.fromXyz(values);
        }
    }

    private static final class Xyz extends ColorSpace {

        Xyz() {
            super("Generic XYZ", Model.XYZ);
        }

        @Override
        public boolean isWideGamut() {
            return true;
        }

        @Override
        public float getMinValue(int component) {
            return -2;
        }

        @Override
        public float getMaxValue(int component) {
            return 2;
        }

        @Override
        public float[] toXyz(float[] values) {
            return clamp(values);
        }

        @Override
        public float[] fromXyz(float[] values) {
            return clamp(values);
        }
    }

    private static final class Lab extends ColorSpace {

        /** Below the cube of this, CIE's curve is a line and not a cube root. */
        private static final double KNEE = 6.0 / 29;

        Lab() {
            super("Generic L*a*b*", Model.LAB);
        }

        @Override
        public boolean isWideGamut() {
            return true;
        }

        @Override
        public float getMinValue(int component) {
            return component == 0 ? 0 : -128;
        }

        @Override
        public float getMaxValue(int component) {
            return component == 0 ? 100 : 128;
        }

        @Override
        public float[] toXyz(float[] values) {
            double y = (clamp(values)[0] + 16) / 116;
            double[] curved = { y + values[1] / 500, y, y - values[2] / 200 };
            float[] white = ColorMath.toXyz(white());
            for (int i = 0; i < 3; i++) {
                double t = curved[i];
                values[i] = white[i] * (float) (t > KNEE ? t * t * t : 3 * KNEE * KNEE * (t - 4.0 / 29));
            }
            return values;
        }

        @Override
        public float[] fromXyz(float[] values) {
            float[] curved = ColorMath.toXyz(white());
            for (int i = 0; i < 3; i++) {
                double t = values[i] / curved[i];
                curved[i] = (float) (t > KNEE * KNEE * KNEE ? Math.cbrt(t) : t / (3 * KNEE * KNEE) + 4.0 / 29);
            }
            values[0] = 116 * curved[1] - 16;
            values[1] = 500 * (curved[0] - curved[1]);
            values[2] = 200 * (curved[1] - curved[2]);
            return clamp(values);
        }
    }

    public static class Rgb extends ColorSpace {

        /** ICC's curve: the light for x is cx + f below d, and (ax + b)^g + e from there on. */
        public static class TransferParameters {

            public final double a;
            public final double b;
            public final double c;
            public final double d;
            public final double e;
            public final double f;
            public final double g;

            public TransferParameters(double a, double b, double c, double d, double g) {
                this(a, b, c, d, 0, 0, g);
            }

            public TransferParameters(double a, double b, double c, double d, double e, double f, double g) {
                boolean rises =
                    a >= 0 && c >= 0 && g >= 0 && (c > 0 || (a > 0 && g > 0 && d < 1)) && (d > 0 || (a > 0 && g > 0));
                if (!rises || Double.isNaN(b + e + f) || !(d >= 0 && d <= 1 + Math.ulp(1f))) {
                    throw new IllegalArgumentException("The transfer function must be positive and increasing");
                }
                this.a = a;
                this.b = b;
                this.c = c;
                this.d = d;
                this.e = e;
                this.f = f;
                this.g = g;
            }

            private double toLinear(double x) {
                if (x < 0) return -toLinear(-x);
                return x >= d ? Math.pow(a * x + b, g) + e : c * x + f;
            }

            private double fromLinear(double y) {
                if (y < 0) return -fromLinear(-y);
                return y >= c * d ? (Math.pow(y - e, 1 / g) - b) / a : (y - f) / c;
            }

            private double[] all() {
                return new double[] { a, b, c, d, e, f, g };
            }

            @Override
            public boolean equals(Object other) {
                return other instanceof TransferParameters that && Arrays.equals(all(), that.all());
            }

            @Override
            public int hashCode() {
                return Arrays.hashCode(all());
            }
        }

        private final float[] primaries;
        private final float[] white;
        private final DoubleUnaryOperator oetf;
        private final DoubleUnaryOperator eotf;
        private final float min;
        private final float max;
        private float[] transform;
        private TransferParameters parameters;

        public Rgb(
            String name,
            float[] primaries,
            float[] white,
            DoubleUnaryOperator oetf,
            DoubleUnaryOperator eotf,
            float min,
            float max
        ) {
            super(name, Model.RGB);
            if (
                primaries == null || (primaries.length != 6 && primaries.length != 9)
            ) throw new IllegalArgumentException("The primaries must be 6 floats of xyY or 9 of XYZ");
            if (white == null || (white.length != 2 && white.length != 3)) throw new IllegalArgumentException(
                "The white point must be 2 floats of xyY or 3 of XYZ"
            );
            if (oetf == null || eotf == null || min >= max) throw new IllegalArgumentException(
                "A color space needs transfer functions and a range"
            );
            this.primaries = primaries.length == 6 ? primaries.clone() : ColorMath.toXy(primaries);
            this.white = white.length == 2 ? white.clone() : ColorMath.toXy(white);
            this.oetf = oetf;
            this.eotf = eotf;
            this.min = min;
            this.max = max;
            transform = ColorMath.rgbToXyz(this.primaries, this.white);
        }

        private Rgb(String name, float[] primaries, float[] white, TransferParameters curve, float min, float max) {
            this(name, primaries, white, curve::fromLinear, curve::toLinear, min, max);
            parameters = curve;
        }

        public Rgb(String name, float[] primaries, float[] white, TransferParameters curve) {
            this(name, primaries, white, curve, 0, 1);
        }

        public Rgb(String name, float[] primaries, float[] white, double gamma) {
            this(name, primaries, white, new TransferParameters(1, 0, 0, 0, gamma));
        }

        public Rgb(String name, float[] toXyz, DoubleUnaryOperator oetf, DoubleUnaryOperator eotf) {
            this(name, toXyz, whiteOf(toXyz), oetf, eotf, 0, 1);
        }

        public Rgb(String name, float[] toXyz, TransferParameters curve) {
            this(name, toXyz, whiteOf(toXyz), curve);
        }

        public Rgb(String name, float[] toXyz, double gamma) {
            this(name, toXyz, whiteOf(toXyz), gamma);
        }

        private static float[] whiteOf(float[] toXyz) {
            return ColorMath.apply(toXyz, new float[] { 1, 1, 1 });
        }

        private static float[] copy(float[] values, float[] into) {
            System.arraycopy(values, 0, into, 0, values.length);
            return into;
        }

        @Override
        float[] white() {
            return white;
        }

        public float[] getWhitePoint() {
            return white.clone();
        }

        public float[] getWhitePoint(float[] into) {
            return copy(white, into);
        }

        public float[] getPrimaries() {
            return primaries.clone();
        }

        public float[] getPrimaries(float[] into) {
            return copy(primaries, into);
        }

        public float[] getTransform() {
            return transform.clone();
        }

        public float[] getTransform(float[] into) {
            return copy(transform, into);
        }

        public float[] getInverseTransform() {
            return ColorMath.inverse(transform);
        }

        public float[] getInverseTransform(float[] into) {
            return copy(getInverseTransform(), into);
        }

        public TransferParameters getTransferParameters() {
            return parameters;
        }

        private double inRange(double value) {
            return Math.max(min, Math.min(value, max));
        }

        public DoubleUnaryOperator getOetf() {
            return oetf.andThen(this::inRange);
        }

        public DoubleUnaryOperator getEotf() {
            return eotf.compose(this::inRange);
        }

        private boolean hasCurve(DoubleUnaryOperator toLinear) {
            for (int i = 0; i <= 255; i++) {
                if (Math.abs(eotf.applyAsDouble(i / 255.0) - toLinear.applyAsDouble(i / 255.0)) > 1e-3) return false;
            }
            return true;
        }

        @Override
        public boolean isSrgb() {
            if (id != MIN_ID) return id == Named.SRGB.ordinal();
            Rgb srgb = (Rgb) get(Named.SRGB);
            return min == 0 && max == 1 && ColorMath.areClose(transform, srgb.transform) && hasCurve(srgb.eotf);
        }

        @Override
        public boolean isWideGamut() {
            boolean isLarge = ColorMath.area(primaries) > 0.9f * ColorMath.area(NTSC_PRIMARIES);
            return (isLarge && ColorMath.contains(primaries, SRGB_PRIMARIES)) || (min < 0 && max > 1);
        }

        @Override
        public float getMinValue(int component) {
            return min;
        }

        @Override
        public float getMaxValue(int component) {
            return max;
        }

        public float[] toLinear(float r, float g, float b) {
            return toLinear(new float[] { r, g, b });
        }

        public float[] toLinear(float[] values) {
            for (int i = 0; i < 3; i++) values[i] = (float) eotf.applyAsDouble(inRange(values[i]));
            return values;
        }

        public float[] fromLinear(float r, float g, float b) {
            return fromLinear(new float[] { r, g, b });
        }

        public float[] fromLinear(float[] values) {
            for (int i = 0; i < 3; i++) values[i] = (float) inRange(oetf.applyAsDouble(values[i]));
            return values;
        }

        @Override
        public float[] toXyz(float[] values) {
            return ColorMath.apply(transform, toLinear(values));
        }

        @Override
        public float[] fromXyz(float[] values) {
            return fromLinear(ColorMath.apply(getInverseTransform(), values));
        }

        @Override
        public boolean equals(Object other) {
            return (
                super.equals(other) &&
                other instanceof Rgb rgb &&
                min == rgb.min &&
                max == rgb.max &&
                Arrays.equals(transform, rgb.transform) &&
                (parameters != null ? parameters.equals(rgb.parameters) : eotf.equals(rgb.eotf))
            );
        }

        @Override
        public int hashCode() {
            return 31 * super.hashCode() + Arrays.hashCode(transform);
        }
    }
}
