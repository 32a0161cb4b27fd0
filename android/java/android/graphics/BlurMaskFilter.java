package android.graphics;

import android.internal.screen.Buffer;
import android.internal.screen.Commands;
import java.util.Objects;

public class BlurMaskFilter extends MaskFilter {

    public enum Blur {
        NORMAL,
        SOLID,
        OUTER,
        INNER
    }

    private final float radius;
    private final Blur style;

    public BlurMaskFilter(float radius, Blur style) {
        if (!(radius > 0)) throw new IllegalArgumentException("the radius must be positive");
        this.radius = radius;
        this.style = Objects.requireNonNull(style);
    }

    @Override
    void write(Buffer out) {
        // An even spread from -radius to radius has this deviation. Half a pixel more is for the pixel itself.
        out.put(Commands.BLUR_NORMAL + style.ordinal()).putFloat(radius / (float) Math.sqrt(3) + 0.5f);
    }
}
