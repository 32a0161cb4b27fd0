package android.animation;

public class FloatEvaluator implements TypeEvaluator<Number> {

    static float between(float fraction, float start, float end) {
        return start + fraction * (end - start);
    }

    @Override
    public Float evaluate(float fraction, Number start, Number end) {
        return between(fraction, start.floatValue(), end.floatValue());
    }
}
