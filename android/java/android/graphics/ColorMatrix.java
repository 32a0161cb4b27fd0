package android.graphics;

import java.util.Arrays;

/** Four rows, for red, green, blue and alpha. Each has a weight for those four, and then an offset. */
public class ColorMatrix {

    private static final int ROWS = 4;
    private static final int COLUMNS = 5;

    private final float[] values = new float[ROWS * COLUMNS];

    public ColorMatrix() {
        reset();
    }

    public ColorMatrix(float[] values) {
        set(values);
    }

    public ColorMatrix(ColorMatrix other) {
        set(other);
    }

    public final float[] getArray() {
        return values;
    }

    public void reset() {
        setScale(1, 1, 1, 1);
    }

    public void set(ColorMatrix other) {
        set(other.values);
    }

    public void set(float[] source) {
        System.arraycopy(source, 0, values, 0, values.length);
    }

    private void put(int row, int column, float value) {
        values[row * COLUMNS + column] = value;
    }

    public void setScale(float red, float green, float blue, float alpha) {
        Arrays.fill(values, 0);
        put(0, 0, red);
        put(1, 1, green);
        put(2, 2, blue);
        put(3, 3, alpha);
    }

    public void setRotate(int axis, float degrees) {
        reset();
        if (axis < 0 || axis > 2) throw new RuntimeException("No axis " + axis);
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        float cos = (float) Math.cos(Math.toRadians(degrees));
        float sin = (float) Math.sin(Math.toRadians(degrees));
        put(u, u, cos);
        put(u, v, sin);
        put(v, u, -sin);
        put(v, v, cos);
    }

    public void setConcat(ColorMatrix a, ColorMatrix b) {
        float[] product = new float[values.length];
        for (int i = 0; i < product.length; i++) {
            int column = i % COLUMNS;
            for (int k = 0; k < ROWS; k++) product[i] += a.values[i - column + k] * b.values[k * COLUMNS + column];
            if (column == ROWS) product[i] += a.values[i];
        }
        set(product);
    }

    public void preConcat(ColorMatrix first) {
        setConcat(this, first);
    }

    public void postConcat(ColorMatrix last) {
        setConcat(last, this);
    }

    public void setSaturation(float saturation) {
        float[] brightness = { 0.213f, 0.715f, 0.072f };
        reset();
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                put(row, column, brightness[column] * (1 - saturation) + (row == column ? saturation : 0));
            }
        }
    }

    private void setColorWeights(float[]... rows) {
        reset();
        for (int row = 0; row < rows.length; row++) System.arraycopy(rows[row], 0, values, row * COLUMNS, 3);
    }

    /** The weights are JPEG's. */
    public void setRGB2YUV() {
        setColorWeights(
            new float[] { 0.299f, 0.587f, 0.114f },
            new float[] { -0.16874f, -0.33126f, 0.5f },
            new float[] { 0.5f, -0.41869f, -0.08131f }
        );
    }

    public void setYUV2RGB() {
        setColorWeights(
            new float[] { 1, 0, 1.402f },
            new float[] { 1, -0.34414f, -0.71414f },
            new float[] { 1, 1.772f, 0 }
        );
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof ColorMatrix matrix)) return false;
        for (int i = 0; i < values.length; i++) {
            if (values[i] != matrix.values[i]) return false;
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (float value : values) hash = 31 * hash + Float.hashCode(value + 0f);
        return hash;
    }
}
