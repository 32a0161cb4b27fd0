package android.graphics;

import android.internal.screen.Buffer;

public class PorterDuffColorFilter extends ColorFilter {

    private final BlendModeColorFilter filter;

    public PorterDuffColorFilter(int color, PorterDuff.Mode mode) {
        filter = new BlendModeColorFilter(color, Xfermode.blendOf(mode));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PorterDuffColorFilter that && filter.equals(that.filter);
    }

    @Override
    public int hashCode() {
        return filter.hashCode();
    }

    @Override
    void write(Buffer out) {
        filter.write(out);
    }
}
