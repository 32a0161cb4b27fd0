package android.view.animation;

import android.content.Context;
import android.util.AttributeSet;

public class OvershootInterpolator extends BaseInterpolator {

    private final float tension;

    public OvershootInterpolator() {
        this(2);
    }

    public OvershootInterpolator(float tension) {
        this.tension = tension;
    }

    public OvershootInterpolator(Context context, AttributeSet attributes) {
        this(number(context, attributes, android.R.attr.tension, 2));
    }

    @Override
    public float getInterpolation(float t) {
        return 1 - pullBack(1 - t, tension);
    }
}
