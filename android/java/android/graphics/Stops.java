package android.graphics;

import android.internal.screen.Buffer;
import java.util.Objects;

/** The colours of a gradient. */
final class Stops {

    private final int[] colors;
    private final float[] positions;
    private final Shader.TileMode tile;

    Stops(int[] colors, float[] positions, Shader.TileMode tile) {
        if (colors.length < 2) throw new IllegalArgumentException("a gradient needs at least 2 colours");
        if (positions != null && positions.length != colors.length) {
            throw new IllegalArgumentException("a gradient needs as many positions as colours");
        }
        this.colors = colors.clone();
        this.positions = positions == null ? null : positions.clone();
        this.tile = Objects.requireNonNull(tile);
    }

    static int[] toArgb(long... colors) {
        int[] argb = new int[colors.length];
        for (int i = 0; i < argb.length; i++) argb[i] = Color.toArgb(colors[i]);
        return argb;
    }

    void write(Buffer out) {
        out.put(tile.ordinal()).put(colors.length);
        for (int i = 0; i < colors.length; i++) {
            out.putFloat(positions == null ? i / (colors.length - 1f) : positions[i]).put(colors[i]);
        }
    }
}
