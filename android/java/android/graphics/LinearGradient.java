package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;

public class LinearGradient extends Shader {

    private final float[] ends;
    private final Stops stops;

    public LinearGradient(float x0, float y0, float x1, float y1, int[] colors, float[] positions, TileMode tile) {
        ends = new float[] { x0, y0, x1, y1 };
        stops = new Stops(colors, positions, tile);
    }

    public LinearGradient(float x0, float y0, float x1, float y1, long[] colors, float[] positions, TileMode tile) {
        this(x0, y0, x1, y1, Stops.toArgb(colors), positions, tile);
    }

    public LinearGradient(float x0, float y0, float x1, float y1, int from, int to, TileMode tile) {
        this(x0, y0, x1, y1, new int[] { from, to }, null, tile);
    }

    public LinearGradient(float x0, float y0, float x1, float y1, long from, long to, TileMode tile) {
        this(x0, y0, x1, y1, Stops.toArgb(from, to), null, tile);
    }

    @Override
    void write(Buffer out, boolean interpolates) {
        stops.write(begin(out, Commands.SHADER_LINEAR).putFloats(ends));
    }
}
