package android.view.animation;

import android.content.Context;
import android.content.res.TypedArray;
import android.util.AttributeSet;

public abstract class BaseInterpolator implements Interpolator {

    /** Returns an attribute of the interpolator's element. */
    static float number(Context context, AttributeSet attributes, int attribute, float fallback) {
        TypedArray values = context.obtainStyledAttributes(attributes, new int[] { attribute });
        try {
            return values.getFloat(0, fallback);
        } finally {
            values.recycle();
        }
    }

    /** A curve from 0 to 1 that first dips below 0, the more so the greater the tension. */
    static float pullBack(float t, float tension) {
        return t * t * ((tension + 1) * t - tension);
    }
}
