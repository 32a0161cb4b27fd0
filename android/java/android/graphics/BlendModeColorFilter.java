package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import java.util.Objects;

public final class BlendModeColorFilter extends ColorFilter {

    private final int color;
    private final BlendMode mode;

    public BlendModeColorFilter(int color, BlendMode mode) {
        this.color = color;
        this.mode = Objects.requireNonNull(mode);
    }

    public int getColor() {
        return color;
    }

    public BlendMode getMode() {
        return mode;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BlendModeColorFilter that && color == that.color && mode == that.mode;
    }

    @Override
    public int hashCode() {
        return 31 * color + mode.ordinal();
    }

    @Override
    void write(Buffer out) {
        out.put(Commands.FILTER_BLEND).put(color).put(mode.ordinal());
    }
}
