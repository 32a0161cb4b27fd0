package android.view.animation;

import android.content.Context;
import android.util.AttributeSet;

public class CycleInterpolator extends BaseInterpolator {

    private final float cycles;

    public CycleInterpolator(float cycles) {
        this.cycles = cycles;
    }

    public CycleInterpolator(Context context, AttributeSet attributes) {
        this(number(context, attributes, android.R.attr.cycles, 1));
    }

    @Override
    public float getInterpolation(float t) {
        return (float) Math.sin(2 * Math.PI * cycles * t);
    }
}
