package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;

public class RadialGradient extends Shader {

    private final float[] circles;
    private final Stops stops;

    private RadialGradient(float[] circles, Stops stops) {
        if (circles[2] < 0 || circles[5] <= 0) throw new IllegalArgumentException("the radius must be positive");
        this.circles = circles;
        this.stops = stops;
    }

    public RadialGradient(
        float x0,
        float y0,
        float r0,
        float x1,
        float y1,
        float r1,
        long[] colors,
        float[] positions,
        TileMode tile
    ) {
        this(new float[] { x0, y0, r0, x1, y1, r1 }, new Stops(Stops.toArgb(colors), positions, tile));
    }

    public RadialGradient(float x, float y, float radius, int[] colors, float[] positions, TileMode tile) {
        this(new float[] { x, y, 0, x, y, radius }, new Stops(colors, positions, tile));
    }

    public RadialGradient(float x, float y, float radius, long[] colors, float[] positions, TileMode tile) {
        this(x, y, radius, Stops.toArgb(colors), positions, tile);
    }

    public RadialGradient(float x, float y, float radius, int centre, int edge, TileMode tile) {
        this(x, y, radius, new int[] { centre, edge }, null, tile);
    }

    public RadialGradient(float x, float y, float radius, long centre, long edge, TileMode tile) {
        this(x, y, radius, Stops.toArgb(centre, edge), null, tile);
    }

    @Override
    void write(Buffer out, boolean interpolates) {
        stops.write(begin(out, Commands.SHADER_RADIAL).putFloats(circles));
    }
}
