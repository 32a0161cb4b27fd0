package android.graphics;

import java.io.PrintWriter;
import java.util.Arrays;

/** Three rows of three, which multiply a point (x, y, 1) from the left. So "pre" names what is applied first. */
public class Matrix {

    public static final int MSCALE_X = 0;
    public static final int MSKEW_X = 1;
    public static final int MTRANS_X = 2;
    public static final int MSKEW_Y = 3;
    public static final int MSCALE_Y = 4;
    public static final int MTRANS_Y = 5;
    public static final int MPERSP_0 = 6;
    public static final int MPERSP_1 = 7;
    public static final int MPERSP_2 = 8;
    private static final float[] IDENTITY = translation(0, 0);
    public static final Matrix IDENTITY_MATRIX = new Matrix();

    public enum ScaleToFit {
        FILL,
        START,
        CENTER,
        END
    }

    /** The array is never changed, so matrices can share it. */
    private float[] m = IDENTITY;

    public Matrix() {}

    public Matrix(Matrix other) {
        if (other != null) m = other.m;
    }

    private boolean assign(float[] values) {
        if (this == IDENTITY_MATRIX) throw new IllegalStateException("Matrix can not be modified");
        m = values;
        return true;
    }

    private static float[] translation(float dx, float dy) {
        return new float[] { 1, 0, dx, 0, 1, dy, 0, 0, 1 };
    }

    /** Returns a linear map that leaves a pivot where it is. Adding zero turns -0 into 0. */
    private static float[] about(float a, float b, float c, float d, float px, float py) {
        return new float[] { a, b, (1 - a) * px - b * py + 0f, c, d, (1 - d) * py - c * px + 0f, 0, 0, 1 };
    }

    private static float[] scaling(float sx, float sy, float px, float py) {
        return about(sx, 0, 0, sy, px, py);
    }

    private static float[] skewing(float kx, float ky, float px, float py) {
        return about(1, kx, ky, 1, px, py);
    }

    private static float[] rotation(float degrees, float px, float py) {
        float sin = snapped(Math.sin(Math.toRadians(degrees)));
        float cos = snapped(Math.cos(Math.toRadians(degrees)));
        return about(cos, -sin, sin, cos, px, py);
    }

    /** Makes a quarter turn exact. */
    private static float snapped(double value) {
        return Math.abs(value) < 1.0 / (1 << 16) ? 0 : (float) value;
    }

    private static float[] product(float[] a, float[] b) {
        float[] result = new float[9];
        for (int row = 0; row < 9; row += 3) {
            for (int i = 0; i < 3; i++) {
                result[row + i] = (float) ((double) a[row] * b[i] +
                    (double) a[row + 1] * b[3 + i] +
                    (double) a[row + 2] * b[6 + i]);
            }
        }
        return result;
    }

    /** Returns the transposed cofactors over the determinant, or null if there is no inverse. */
    private static float[] inverse(float[] a) {
        double[] cofactors = new double[9];
        for (int row = 0; row < 3; row++) {
            int below = 3 * ((row + 1) % 3);
            int above = 3 * ((row + 2) % 3);
            for (int column = 0; column < 3; column++) {
                int right = (column + 1) % 3;
                int left = (column + 2) % 3;
                cofactors[3 * column + row] =
                    (double) a[below + right] * a[above + left] - (double) a[below + left] * a[above + right];
            }
        }
        double determinant = a[0] * cofactors[0] + a[1] * cofactors[3] + a[2] * cofactors[6];
        float[] result = new float[9];
        for (int i = 0; i < 9; i++) {
            result[i] = (float) (cofactors[i] / determinant) + 0f;
            if (!Float.isFinite(result[i])) return null;
        }
        return result;
    }

    public boolean isIdentity() {
        return hasValues(IDENTITY);
    }

    public boolean isAffine() {
        return m[MPERSP_0] == 0 && m[MPERSP_1] == 0 && m[MPERSP_2] == 1;
    }

    public boolean rectStaysRect() {
        boolean isUpright = m[MSKEW_X] == 0 && m[MSKEW_Y] == 0 && m[MSCALE_X] != 0 && m[MSCALE_Y] != 0;
        boolean isSideways = m[MSCALE_X] == 0 && m[MSCALE_Y] == 0 && m[MSKEW_X] != 0 && m[MSKEW_Y] != 0;
        return isAffine() && (isUpright || isSideways);
    }

    public void reset() {
        assign(IDENTITY);
    }

    public void set(Matrix other) {
        assign(other == null ? IDENTITY : other.m);
    }

    public void getValues(float[] into) {
        System.arraycopy(m, 0, into, 0, m.length);
    }

    public void setValues(float[] values) {
        if (values.length < m.length) throw new ArrayIndexOutOfBoundsException();
        assign(Arrays.copyOf(values, m.length));
    }

    public boolean setConcat(Matrix a, Matrix b) {
        return assign(product(a.m, b.m));
    }

    public boolean preConcat(Matrix other) {
        return setConcat(this, other);
    }

    public boolean postConcat(Matrix other) {
        return setConcat(other, this);
    }

    public void setTranslate(float dx, float dy) {
        assign(translation(dx, dy));
    }

    public boolean preTranslate(float dx, float dy) {
        return assign(product(m, translation(dx, dy)));
    }

    public boolean postTranslate(float dx, float dy) {
        return assign(product(translation(dx, dy), m));
    }

    public void setScale(float sx, float sy) {
        assign(scaling(sx, sy, 0, 0));
    }

    public boolean preScale(float sx, float sy) {
        return assign(product(m, scaling(sx, sy, 0, 0)));
    }

    public boolean postScale(float sx, float sy) {
        return assign(product(scaling(sx, sy, 0, 0), m));
    }

    public void setScale(float sx, float sy, float px, float py) {
        assign(scaling(sx, sy, px, py));
    }

    public boolean preScale(float sx, float sy, float px, float py) {
        return assign(product(m, scaling(sx, sy, px, py)));
    }

    public boolean postScale(float sx, float sy, float px, float py) {
        return assign(product(scaling(sx, sy, px, py), m));
    }

    public void setRotate(float degrees) {
        assign(rotation(degrees, 0, 0));
    }

    public boolean preRotate(float degrees) {
        return assign(product(m, rotation(degrees, 0, 0)));
    }

    public boolean postRotate(float degrees) {
        return assign(product(rotation(degrees, 0, 0), m));
    }

    public void setRotate(float degrees, float px, float py) {
        assign(rotation(degrees, px, py));
    }

    public boolean preRotate(float degrees, float px, float py) {
        return assign(product(m, rotation(degrees, px, py)));
    }

    public boolean postRotate(float degrees, float px, float py) {
        return assign(product(rotation(degrees, px, py), m));
    }

    public void setSkew(float kx, float ky) {
        assign(skewing(kx, ky, 0, 0));
    }

    public boolean preSkew(float kx, float ky) {
        return assign(product(m, skewing(kx, ky, 0, 0)));
    }

    public boolean postSkew(float kx, float ky) {
        return assign(product(skewing(kx, ky, 0, 0), m));
    }

    public void setSkew(float kx, float ky, float px, float py) {
        assign(skewing(kx, ky, px, py));
    }

    public boolean preSkew(float kx, float ky, float px, float py) {
        return assign(product(m, skewing(kx, ky, px, py)));
    }

    public boolean postSkew(float kx, float ky, float px, float py) {
        return assign(product(skewing(kx, ky, px, py), m));
    }

    public void setSinCos(float sin, float cos) {
        setSinCos(sin, cos, 0, 0);
    }

    public void setSinCos(float sin, float cos, float px, float py) {
        assign(about(cos, -sin, sin, cos, px, py));
    }

    public boolean invert(Matrix into) {
        float[] inverse = inverse(m);
        return inverse != null && into.assign(inverse);
    }

    public boolean setRectToRect(RectF from, RectF to, ScaleToFit fit) {
        if (from.isEmpty()) {
            reset();
            return false;
        }
        if (to.isEmpty()) return assign(scaling(0, 0, 0, 0));
        float sx = to.width() / from.width();
        float sy = to.height() / from.height();
        if (fit != ScaleToFit.FILL) {
            sx = Math.min(sx, sy);
            sy = sx;
        }
        float share = switch (fit) {
            case CENTER -> 0.5f;
            case END -> 1;
            default -> 0;
        };
        float dx = to.left - from.left * sx + share * (to.width() - from.width() * sx);
        float dy = to.top - from.top * sy + share * (to.height() - from.height() * sy);
        return assign(new float[] { sx, 0, dx, 0, sy, dy, 0, 0, 1 });
    }

    /** Goes from the source's points back to the unit square, and from there to the destination's. */
    public boolean setPolyToPoly(float[] from, int fromIndex, float[] to, int toIndex, int count) {
        if (count > 4) throw new IllegalArgumentException();
        checkPoints(from, fromIndex, count);
        checkPoints(to, toIndex, count);
        if (count == 0) return assign(IDENTITY);
        float[] back = inverse(fromUnitSquare(Arrays.copyOfRange(from, fromIndex, fromIndex + 2 * count)));
        return (
            back != null && assign(product(fromUnitSquare(Arrays.copyOfRange(to, toIndex, toIndex + 2 * count)), back))
        );
    }

    /** Returns a map that takes (0, 0), (1, 0), (0, 1) and (1, 1) to as many points as there are. */
    private static float[] fromUnitSquare(float[] p) {
        float x = p[0];
        float y = p[1];
        if (p.length == 2) return translation(x, y);
        if (p.length == 4) return new float[] { p[2] - x, y - p[3], x, p[3] - y, p[2] - x, y, 0, 0, 1 };
        // Each of the two middle points is given a weight, such that their sum less the first point falls on the last.
        float u = 1;
        float v = 1;
        if (p.length == 8) {
            float determinant = (p[2] - p[6]) * (p[5] - p[7]) - (p[4] - p[6]) * (p[3] - p[7]);
            u = ((x - p[6]) * (p[5] - p[7]) - (p[4] - p[6]) * (y - p[7])) / determinant;
            v = ((p[2] - p[6]) * (y - p[7]) - (x - p[6]) * (p[3] - p[7])) / determinant;
        }
        return new float[] { u * p[2] - x, v * p[4] - x, x, u * p[3] - y, v * p[5] - y, y, u - 1, v - 1, 1 };
    }

    private static void checkPoints(float[] points, int index, int count) {
        if (index < 0 || count < 0 || index + 2L * count > points.length) throw new ArrayIndexOutOfBoundsException();
    }

    private static int pointCount(float[] into, float[] from) {
        if (into.length != from.length) throw new ArrayIndexOutOfBoundsException();
        return from.length / 2;
    }

    public void mapPoints(float[] points) {
        mapPoints(points, points);
    }

    public void mapPoints(float[] into, float[] from) {
        mapPoints(into, 0, from, 0, pointCount(into, from));
    }

    public void mapPoints(float[] into, int intoIndex, float[] from, int fromIndex, int count) {
        map(m, into, intoIndex, from, fromIndex, count);
    }

    private static void map(float[] m, float[] into, int intoIndex, float[] from, int fromIndex, int count) {
        checkPoints(into, intoIndex, count);
        checkPoints(from, fromIndex, count);
        System.arraycopy(from, fromIndex, into, intoIndex, 2 * count);
        for (int i = intoIndex; i < intoIndex + 2 * count; i += 2) {
            float x = into[i];
            float y = into[i + 1];
            float w = m[MPERSP_0] * x + m[MPERSP_1] * y + m[MPERSP_2];
            into[i] = w == 0 ? 0 : (m[MSCALE_X] * x + m[MSKEW_X] * y + m[MTRANS_X]) / w;
            into[i + 1] = w == 0 ? 0 : (m[MSKEW_Y] * x + m[MSCALE_Y] * y + m[MTRANS_Y]) / w;
        }
    }

    public void mapVectors(float[] vectors) {
        mapVectors(vectors, vectors);
    }

    public void mapVectors(float[] into, float[] from) {
        mapVectors(into, 0, from, 0, pointCount(into, from));
    }

    public void mapVectors(float[] into, int intoIndex, float[] from, int fromIndex, int count) {
        float[] origin = { 0, 0 };
        mapPoints(origin);
        map(product(translation(-origin[0], -origin[1]), m), into, intoIndex, from, fromIndex, count);
    }

    public boolean mapRect(RectF rect) {
        return mapRect(rect, rect);
    }

    public boolean mapRect(RectF into, RectF from) {
        float[] corners = {
            from.left,
            from.top,
            from.right,
            from.top,
            from.right,
            from.bottom,
            from.left,
            from.bottom
        };
        mapPoints(corners);
        into.set(corners[0], corners[1], corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) into.union(corners[i], corners[i + 1]);
        return rectStaysRect();
    }

    public float mapRadius(float radius) {
        float[] axes = { radius, 0, 0, radius };
        mapVectors(axes);
        float area = (float) Math.hypot(axes[0], axes[1]) * (float) Math.hypot(axes[2], axes[3]);
        return (float) Math.sqrt(area);
    }

    private boolean hasValues(float[] values) {
        for (int i = 0; i < m.length; i++) {
            if (m[i] != values[i]) return false;
        }
        return true;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Matrix matrix && hasValues(matrix.m);
    }

    /** It is the same for all, since a matrix may change while it is a key. */
    @Override
    public int hashCode() {
        return 44;
    }

    @Override
    public String toString() {
        return "Matrix{" + toShortString() + "}";
    }

    public String toShortString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < m.length; i += 3) text.append(Arrays.toString(Arrays.copyOfRange(m, i, i + 3)));
        return text.toString();
    }

    public final void dump(PrintWriter out) {
        out.print(toShortString());
    }
}
