package android.animation;

public class IntEvaluator implements TypeEvaluator<Integer> {

    static int between(float fraction, int start, int end) {
        return (int) (start + fraction * (end - start));
    }

    @Override
    public Integer evaluate(float fraction, Integer start, Integer end) {
        return between(fraction, start, end);
    }
}
