package android.animation;

public interface TypeEvaluator<T> {
    T evaluate(float fraction, T start, T end);
}
