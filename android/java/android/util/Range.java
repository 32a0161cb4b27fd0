package android.util;

import java.util.Objects;

public final class Range<T extends Comparable<? super T>> {

    private final T lower;
    private final T upper;

    public Range(T lower, T upper) {
        this.lower = Objects.requireNonNull(lower, "lower must not be null");
        this.upper = Objects.requireNonNull(upper, "upper must not be null");
        if (lower.compareTo(upper) > 0) throw new IllegalArgumentException("lower must be less than or equal to upper");
    }

    public static <T extends Comparable<? super T>> Range<T> create(T lower, T upper) {
        return new Range<>(lower, upper);
    }

    public T getLower() {
        return lower;
    }

    public T getUpper() {
        return upper;
    }

    private T min(T a, T b) {
        return b.compareTo(a) < 0 ? b : a;
    }

    private T max(T a, T b) {
        return b.compareTo(a) > 0 ? b : a;
    }

    private Range<T> with(T from, T to) {
        return from == lower && to == upper ? this : create(from, to);
    }

    public boolean contains(T value) {
        return value.compareTo(lower) >= 0 && value.compareTo(upper) <= 0;
    }

    public boolean contains(Range<T> range) {
        return contains(range.lower) && contains(range.upper);
    }

    public T clamp(T value) {
        return min(max(value, lower), upper);
    }

    public Range<T> intersect(Range<T> range) {
        return intersect(range.lower, range.upper);
    }

    public Range<T> intersect(T from, T to) {
        return with(max(lower, from), min(upper, to));
    }

    public Range<T> extend(Range<T> range) {
        return extend(range.lower, range.upper);
    }

    public Range<T> extend(T from, T to) {
        return with(min(lower, from), max(upper, to));
    }

    public Range<T> extend(T value) {
        return extend(value, value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Range<?> range && lower.equals(range.lower) && upper.equals(range.upper);
    }

    @Override
    public int hashCode() {
        return Objects.hash(lower, upper);
    }

    @Override
    public String toString() {
        return "[" + lower + ", " + upper + "]";
    }
}
