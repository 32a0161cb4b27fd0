package android.util;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.math.BigInteger;

/** A fraction in its lowest terms. Its fields have Android's names, which its serial form needs. */
public final class Rational extends Number implements Comparable<Rational> {

    public static final Rational NaN = new Rational(0, 0);
    public static final Rational POSITIVE_INFINITY = new Rational(1, 0);
    public static final Rational NEGATIVE_INFINITY = new Rational(-1, 0);
    public static final Rational ZERO = new Rational(0, 1);
    private static final long serialVersionUID = 1L;

    private final int mNumerator;
    private final int mDenominator;

    public Rational(int numerator, int denominator) {
        int divisor = Math.max(commonDivisor(numerator, denominator), 1);
        if (denominator < 0) divisor = -divisor;
        mNumerator = numerator / divisor;
        mDenominator = denominator / divisor;
    }

    private static int commonDivisor(int a, int b) {
        return BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue();
    }

    public static Rational parseRational(String text) {
        if (text.equals("NaN")) return NaN;
        if (text.equals("Infinity")) return POSITIVE_INFINITY;
        if (text.equals("-Infinity")) return NEGATIVE_INFINITY;
        String[] parts = text.split("[:/]", -1);
        if (parts.length != 2) throw new NumberFormatException("Invalid Rational: \"" + text + "\"");
        return new Rational(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    public int getNumerator() {
        return mNumerator;
    }

    public int getDenominator() {
        return mDenominator;
    }

    public boolean isFinite() {
        return mDenominator != 0;
    }

    public boolean isInfinite() {
        return !isFinite() && mNumerator != 0;
    }

    public boolean isNaN() {
        return !isFinite() && mNumerator == 0;
    }

    public boolean isZero() {
        return isFinite() && mNumerator == 0;
    }

    @Override
    public double doubleValue() {
        return (double) mNumerator / mDenominator;
    }

    @Override
    public float floatValue() {
        return (float) mNumerator / mDenominator;
    }

    @Override
    public int intValue() {
        return (int) doubleValue();
    }

    @Override
    public long longValue() {
        return (long) doubleValue();
    }

    @Override
    public int compareTo(Rational other) {
        if (!isFinite() || !other.isFinite()) return Double.compare(doubleValue(), other.doubleValue());
        return Long.compare((long) mNumerator * other.mDenominator, (long) other.mNumerator * mDenominator);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rational that && mNumerator == that.mNumerator && mDenominator == that.mDenominator;
    }

    @Override
    public int hashCode() {
        return mDenominator ^ Integer.rotateLeft(mNumerator, 16);
    }

    @Override
    public String toString() {
        return isFinite() ? mNumerator + "/" + mDenominator : Double.toString(doubleValue());
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        if (commonDivisor(mNumerator, mDenominator) > 1) {
            throw new InvalidObjectException("Rational must be deserialized from a reduced form");
        }
    }
}
