package android.animation;

import android.graphics.PointF;

public class PointFEvaluator implements TypeEvaluator<PointF> {

    private final PointF reused;

    public PointFEvaluator() {
        this(null);
    }

    public PointFEvaluator(PointF reused) {
        this.reused = reused;
    }

    @Override
    public PointF evaluate(float fraction, PointF start, PointF end) {
        PointF point = reused != null ? reused : new PointF();
        point.set(FloatEvaluator.between(fraction, start.x, end.x), FloatEvaluator.between(fraction, start.y, end.y));
        return point;
    }
}
