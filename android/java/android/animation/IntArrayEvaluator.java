package android.animation;

public class IntArrayEvaluator implements TypeEvaluator<int[]> {

    private final int[] reused;

    public IntArrayEvaluator() {
        this(null);
    }

    public IntArrayEvaluator(int[] reused) {
        this.reused = reused;
    }

    @Override
    public int[] evaluate(float fraction, int[] start, int[] end) {
        int[] values = reused != null ? reused : new int[start.length];
        for (int i = 0; i < values.length; i++) values[i] = IntEvaluator.between(fraction, start[i], end[i]);
        return values;
    }
}
