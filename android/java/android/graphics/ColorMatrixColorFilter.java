package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;

public class ColorMatrixColorFilter extends ColorFilter {

    private final float[] values = new float[20];

    public ColorMatrixColorFilter(ColorMatrix matrix) {
        this(matrix.getArray());
    }

    public ColorMatrixColorFilter(float[] values) {
        System.arraycopy(values, 0, this.values, 0, this.values.length);
    }

    public void getColorMatrix(ColorMatrix into) {
        into.set(values);
    }

    @Override
    void write(Buffer out) {
        out.put(Commands.FILTER_MATRIX).putFloats(values);
    }
}
