package android.view.animation;

import android.content.Context;
import android.util.AttributeSet;

/** A fall, and three bounces that rise by 0.3, 0.1 and 0.05. All four are arcs of one parabola. */
public class BounceInterpolator extends BaseInterpolator {

    private static final double[] HEIGHTS = { 1, 0.3, 0.1, 0.05 };

    public BounceInterpolator() {}

    public BounceInterpolator(Context context, AttributeSet attributes) {}

    @Override
    public float getInterpolation(float t) {
        // Time is counted from the top of the first arc. A fall from a height takes its square root.
        double duration = -1;
        for (double height : HEIGHTS) duration += 2 * Math.sqrt(height);
        double fromTop = t * duration;
        int arc = 0;
        while (arc + 1 < HEIGHTS.length && fromTop > Math.sqrt(HEIGHTS[arc])) {
            fromTop -= Math.sqrt(HEIGHTS[arc]) + Math.sqrt(HEIGHTS[arc + 1]);
            arc++;
        }
        return (float) (1 - HEIGHTS[arc] + fromTop * fromTop);
    }
}
