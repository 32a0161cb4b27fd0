package android.graphics;

/** The arithmetic of colour spaces. A matrix is three columns of three, in the order that ColorSpace shows. */
final class ColorMath {

    private ColorMath() {}

    /** Multiplies the first three numbers of an array by a matrix, in place. */
    static float[] apply(float[] matrix, float[] v) {
        float x = v[0];
        float y = v[1];
        float z = v[2];
        for (int i = 0; i < 3; i++) v[i] = matrix[i] * x + matrix[3 + i] * y + matrix[6 + i] * z;
        return v;
    }

    private static Matrix wrap(float[] values) {
        Matrix matrix = new Matrix();
        matrix.setValues(values);
        return matrix;
    }

    private static float[] unwrap(Matrix matrix) {
        float[] values = new float[9];
        matrix.getValues(values);
        return values;
    }

    /** A Matrix is kept by rows, so it sees ours transposed, and multiplies in the other order. */
    static float[] product(float[] a, float[] b) {
        Matrix result = wrap(b);
        result.preConcat(wrap(a));
        return unwrap(result);
    }

    static float[] inverse(float[] values) {
        Matrix matrix = wrap(values);
        matrix.invert(matrix);
        return unwrap(matrix);
    }

    private static float[] diagonal(float[] v) {
        return new float[] { v[0], 0, 0, 0, v[1], 0, 0, 0, v[2] };
    }

    /** Returns a white point, given as xy or as XYZ, as XYZ. */
    static float[] toXyz(float[] white) {
        return white.length == 3
            ? white.clone()
            : new float[] { white[0] / white[1], 1, (1 - white[0] - white[1]) / white[1] };
    }

    /** Returns the xy of each colour that is given as XYZ. */
    static float[] toXy(float[] xyz) {
        float[] xy = new float[(xyz.length / 3) * 2];
        for (int i = 0; i < xy.length; i++) {
            int start = (i / 2) * 3;
            xy[i] = xyz[start + (i % 2)] / (xyz[start] + xyz[start + 1] + xyz[start + 2]);
        }
        return xy;
    }

    /** Returns the matrix from RGB to XYZ: its columns are the primaries, each as bright as makes their sum white. */
    static float[] rgbToXyz(float[] primaries, float[] white) {
        float[] columns = new float[9];
        for (int i = 0; i < 3; i++) {
            columns[3 * i] = primaries[2 * i];
            columns[3 * i + 1] = primaries[2 * i + 1];
            columns[3 * i + 2] = 1 - primaries[2 * i] - primaries[2 * i + 1];
        }
        return product(columns, diagonal(apply(inverse(columns), toXyz(white))));
    }

    /** Returns von Kries's adaptation, which scales each kind of cone's response so that one white becomes another. */
    static float[] adaptation(float[] toCones, float[] fromWhite, float[] toWhite) {
        float[] from = apply(toCones, toXyz(fromWhite));
        float[] gain = apply(toCones, toXyz(toWhite));
        for (int i = 0; i < 3; i++) gain[i] /= from[i];
        return product(inverse(toCones), product(diagonal(gain), toCones));
    }

    static boolean areClose(float[] a, float[] b) {
        for (int i = 0; i < a.length; i++) {
            if (Math.abs(a[i] - b[i]) > 1e-3f) return false;
        }
        return true;
    }

    /** Returns twice the area between an edge of a triangle and a point. It is negative if the point is outside. */
    static float leftOf(float[] triangle, int edge, float x, float y) {
        int from = 2 * edge;
        int to = (from + 2) % 6;
        return (
            (triangle[to] - triangle[from]) * (y - triangle[from + 1]) -
            (triangle[to + 1] - triangle[from + 1]) * (x - triangle[from])
        );
    }

    static float area(float[] triangle) {
        return Math.abs(leftOf(triangle, 0, triangle[4], triangle[5])) / 2;
    }

    static boolean contains(float[] outer, float[] inner) {
        for (int edge = 0; edge < 3; edge++) {
            for (int i = 0; i < 6; i += 2) {
                if (leftOf(outer, edge, inner[i], inner[i + 1]) < -1e-6f) return false;
            }
        }
        return true;
    }
}
