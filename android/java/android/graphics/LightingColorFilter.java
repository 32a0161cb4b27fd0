package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;

public class LightingColorFilter extends ColorFilter {

    private final int multiply;
    private final int add;

    public LightingColorFilter(int multiply, int add) {
        this.multiply = multiply;
        this.add = add;
    }

    public int getColorMultiply() {
        return multiply;
    }

    public int getColorAdd() {
        return add;
    }

    @Override
    void write(Buffer out) {
        float[] rows = new ColorMatrix().getArray();
        for (int row = 0; row < 3; row++) {
            int shift = 16 - 8 * row;
            rows[5 * row + row] = ((multiply >> shift) & 255) / 255f;
            rows[5 * row + 4] = (add >> shift) & 255;
        }
        out.put(Commands.FILTER_MATRIX).putFloats(rows);
    }
}
