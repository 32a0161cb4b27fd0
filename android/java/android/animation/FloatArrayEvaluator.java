package android.animation;

public class FloatArrayEvaluator implements TypeEvaluator<float[]> {

    private final float[] reused;

    public FloatArrayEvaluator() {
        this(null);
    }

    public FloatArrayEvaluator(float[] reused) {
        this.reused = reused;
    }

    @Override
    public float[] evaluate(float fraction, float[] start, float[] end) {
        float[] values = reused != null ? reused : new float[start.length];
        for (int i = 0; i < values.length; i++) values[i] = FloatEvaluator.between(fraction, start[i], end[i]);
        return values;
    }
}
