package android.view.animation;

import android.content.Context;
import android.util.AttributeSet;

public class AccelerateDecelerateInterpolator extends BaseInterpolator {

    public AccelerateDecelerateInterpolator() {}

    public AccelerateDecelerateInterpolator(Context context, AttributeSet attributes) {}

    @Override
    public float getInterpolation(float t) {
        return (float) (1 - Math.cos(t * Math.PI)) / 2;
    }
}
