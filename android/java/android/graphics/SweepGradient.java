package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;

public class SweepGradient extends Shader {

    private final float[] centre;
    private final Stops stops;

    public SweepGradient(float x, float y, int[] colors, float[] positions) {
        centre = new float[] { x, y };
        stops = new Stops(colors, positions, TileMode.CLAMP);
    }

    public SweepGradient(float x, float y, long[] colors, float[] positions) {
        this(x, y, Stops.toArgb(colors), positions);
    }

    public SweepGradient(float x, float y, int from, int to) {
        this(x, y, new int[] { from, to }, null);
    }

    public SweepGradient(float x, float y, long from, long to) {
        this(x, y, Stops.toArgb(from, to), null);
    }

    @Override
    void write(Buffer out, boolean interpolates) {
        stops.write(begin(out, Commands.SHADER_SWEEP).putFloats(centre));
    }
}
