package jdk.internal.dextab;

/** A number of about 100 bits, as the sum of two doubles. Elementary works out its tables in these. */
final class DoubleDouble {

    static final DoubleDouble LN2 = new DoubleDouble(0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56);
    static final DoubleDouble PI = new DoubleDouble(0x1.921fb54442d18p1, 0x1.1a62633145c07p-53);

    final double high, low;

    DoubleDouble(double large, double small) {
        high = large + small;
        low = large - high + small;
    }

    static DoubleDouble of(double x) {
        return new DoubleDouble(x, 0);
    }

    /** Returns the first 26 bits of x. The product of two such numbers is exact. */
    static double head(double x) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(x) & (-1L << 27));
    }

    DoubleDouble plus(DoubleDouble other) {
        double sum = high + other.high,
            taken = sum - high;
        return new DoubleDouble(sum, high - (sum - taken) + (other.high - taken) + low + other.low);
    }

    DoubleDouble times(DoubleDouble other) {
        double a = head(high),
            b = head(other.high),
            product = high * other.high;
        double error = a * b - product + a * (other.high - b) + (high - a) * b + (high - a) * (other.high - b);
        return new DoubleDouble(product, error + high * other.low + low * other.high);
    }

    DoubleDouble over(double divisor) {
        double quotient = high / divisor;
        return new DoubleDouble(quotient, plus(of(-quotient).times(of(divisor))).high / divisor);
    }

    /** Returns what is left of this number once a double near it is taken away. */
    double beyond(double near) {
        return high - near + low;
    }

    /** Returns e to this power, which is between 0 and 1. */
    DoubleDouble exp() {
        DoubleDouble sum = of(1);
        for (int n = 28; n > 0; n--) {
            sum = of(1).plus(times(sum).over(n));
        }
        return sum;
    }

    /** Returns the sine of this angle, which is between 0 and a right angle. */
    DoubleDouble sin() {
        DoubleDouble square = times(this),
            sum = of(1);
        for (int n = 32; n > 0; n -= 2) {
            sum = of(1).plus(square.times(sum).over(-n * (n + 1)));
        }
        return times(sum);
    }

    /** Returns the logarithm of a number of few bits between a half and 2. */
    static DoubleDouble log(double x) {
        DoubleDouble ratio = of(x - 1).over(x + 1),
            square = ratio.times(ratio),
            sum = of(0);
        for (int n = 61; n > 0; n -= 2) {
            sum = of(2).over(n).plus(square.times(sum));
        }
        return ratio.times(sum);
    }
}
