package android.view.animation;

import android.content.Context;
import android.util.AttributeSet;

public class AnticipateOvershootInterpolator extends BaseInterpolator {

    private static final float TENSION = 2;
    private static final float EXTRA_TENSION = 1.5f;

    private final float tension;

    public AnticipateOvershootInterpolator() {
        this(TENSION);
    }

    public AnticipateOvershootInterpolator(float tension) {
        this(tension, EXTRA_TENSION);
    }

    public AnticipateOvershootInterpolator(float tension, float extraTension) {
        this.tension = tension * extraTension;
    }

    public AnticipateOvershootInterpolator(Context context, AttributeSet attributes) {
        this(
            number(context, attributes, android.R.attr.tension, TENSION),
            number(context, attributes, android.R.attr.extraTension, EXTRA_TENSION)
        );
    }

    @Override
    public float getInterpolation(float t) {
        return t < 0.5f ? pullBack(2 * t, tension) / 2 : 1 - pullBack(2 - 2 * t, tension) / 2;
    }
}
