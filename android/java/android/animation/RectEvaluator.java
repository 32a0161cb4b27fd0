package android.animation;

import android.graphics.Rect;
import java.util.function.IntBinaryOperator;

public class RectEvaluator implements TypeEvaluator<Rect> {

    private final Rect reused;

    public RectEvaluator() {
        this(null);
    }

    public RectEvaluator(Rect reused) {
        this.reused = reused;
    }

    @Override
    public Rect evaluate(float fraction, Rect start, Rect end) {
        IntBinaryOperator edge = (from, to) -> from + (int) ((to - from) * fraction);
        Rect rect = reused != null ? reused : new Rect();
        rect.set(
            edge.applyAsInt(start.left, end.left),
            edge.applyAsInt(start.top, end.top),
            edge.applyAsInt(start.right, end.right),
            edge.applyAsInt(start.bottom, end.bottom)
        );
        return rect;
    }
}
