package android.view.animation;

import android.content.Context;
import android.content.res.TypedArray;
import android.graphics.Path;
import android.internal.PathData;
import android.util.AttributeSet;
import android.view.InflateException;
import java.util.Arrays;

public class PathInterpolator extends BaseInterpolator {

    private static final int STEPS = 128;
    private static final float PRECISION = 0.002f;

    /** The corners of a line that follows the curve, from left to right. */
    private float[] xs;
    private float[] ys;

    public PathInterpolator(Path path) {
        follow(path);
    }

    public PathInterpolator(float controlX, float controlY) {
        followCurve(new float[] { 0, controlX, 1 }, new float[] { 0, controlY, 1 });
    }

    public PathInterpolator(float x1, float y1, float x2, float y2) {
        followCurve(new float[] { 0, x1, x2, 1 }, new float[] { 0, y1, y2, 1 });
    }

    public PathInterpolator(Context context, AttributeSet attributes) {
        TypedArray values = context.obtainStyledAttributes(attributes, new int[] { android.R.attr.pathData });
        String data = values.getString(0);
        values.recycle();
        if (data != null) {
            follow(PathData.parse(data));
            return;
        }
        float[] x = controls(context, attributes, android.R.attr.controlX1, android.R.attr.controlX2);
        float[] y = controls(context, attributes, android.R.attr.controlY1, android.R.attr.controlY2);
        if (x.length != y.length) throw new InflateException(
            "pathInterpolator requires both controlX2 and controlY2 for cubic Beziers."
        );
        followCurve(x, y);
    }

    private static float[] controls(Context context, AttributeSet attributes, int firstAttribute, int secondAttribute) {
        float first = number(context, attributes, firstAttribute, Float.NaN);
        float second = number(context, attributes, secondAttribute, Float.NaN);
        if (Float.isNaN(first)) throw new InflateException("pathInterpolator requires controlX1 and controlY1");
        return Float.isNaN(second) ? new float[] { 0, first, 1 } : new float[] { 0, first, second, 1 };
    }

    private void followCurve(float[] x, float[] y) {
        xs = new float[STEPS + 1];
        ys = new float[STEPS + 1];
        for (int i = 0; i <= STEPS; i++) {
            xs[i] = bezier(x, (float) i / STEPS);
            ys[i] = bezier(y, (float) i / STEPS);
        }
        check();
    }

    /** De Casteljau's way: points are blended with their neighbours until one is left. */
    private static float bezier(float[] controls, float t) {
        float[] points = controls.clone();
        for (int count = points.length - 1; count > 0; count--) {
            for (int i = 0; i < count; i++) points[i] += t * (points[i + 1] - points[i]);
        }
        return points[0];
    }

    private void follow(Path path) {
        float[] triples = path.approximate(PRECISION);
        xs = new float[triples.length / 3];
        ys = new float[xs.length];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = triples[3 * i + 1];
            ys[i] = triples[3 * i + 2];
        }
        check();
    }

    private void check() {
        final float slack = 1e-5f;
        int last = xs.length - 1;
        if (xs[0] != 0 || ys[0] != 0 || Math.abs(xs[last] - 1) > slack || Math.abs(ys[last] - 1) > slack) {
            throw new IllegalArgumentException("The Path must start at (0,0) and end at (1,1)");
        }
        for (int i = 0; i < last; i++) {
            if (xs[i + 1] < xs[i] - slack) throw new IllegalArgumentException("The Path cannot loop back on itself.");
        }
    }

    @Override
    public float getInterpolation(float t) {
        if (t <= 0 || t >= xs[xs.length - 1]) return t <= 0 ? 0 : 1;
        int next = Arrays.binarySearch(xs, t);
        if (next >= 0) return ys[next];
        next = ~next;
        return ys[next - 1] + ((ys[next] - ys[next - 1]) * (t - xs[next - 1])) / (xs[next] - xs[next - 1]);
    }
}
