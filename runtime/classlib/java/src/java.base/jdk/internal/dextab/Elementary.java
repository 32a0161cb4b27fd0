package jdk.internal.dextab;

import static jdk.internal.dextab.DoubleDouble.LN2;
import static jdk.internal.dextab.DoubleDouble.PI;
import static jdk.internal.dextab.DoubleDouble.head;

/**
 * Math's sin, cos, exp, log and pow. They are Java so that they are compiled with their callers.
 *
 * <p>Each looks up the nearest of some points in a table and adds a short Taylor series, keeping
 * the large terms exact, so nearly every result is correctly rounded. Arguments at the edges of
 * the range are left to StrictMath. A table holds a head and a tail for each point.
 */
public final class Elementary {

    private static final int STEPS = 128;
    /** Adding this rounds a double to an integer, and leaves that in its low bits. */
    private static final double ROUNDER = 0x1.8p52;
    /** Within this, e to the power is a normal number. */
    private static final double MAX_EXPONENT = 700;
    /** Within this, an angle has few enough steps for their product with a head to be exact. */
    private static final double MAX_ANGLE = 1e6;
    /** Logarithms are tabled from three quarters to twice that, so that 1 is one of the points. */
    private static final int FIRST_LOG = (STEPS * 3) / 4;

    private static final double LN2_HEAD = head(LN2.high),
        LN2_TAIL = LN2.beyond(LN2_HEAD);
    private static final double ANGLE_HEAD = (head(PI.high) * 2) / STEPS;
    private static final double ANGLE_MIDDLE = (PI.high * 2) / STEPS - ANGLE_HEAD,
        ANGLE_TAIL = (PI.low * 2) / STEPS;

    private static final double[] POWERS = new double[2 * STEPS],
        SINES = new double[2 * STEPS];
    /** For each point: a short number near its reciprocal, and minus the logarithm of that. */
    private static final double[] LOGS = new double[3 * (FIRST_LOG + 1)];

    static {
        for (int i = 0; i < STEPS; i++) {
            DoubleDouble power = LN2.times(DoubleDouble.of(i)).over(STEPS).exp();
            POWERS[2 * i] = power.high;
            POWERS[2 * i + 1] = power.low;

            int half = STEPS / 2,
                inHalf = i % half;
            DoubleDouble sine = PI.times(DoubleDouble.of(Math.min(inHalf, half - inHalf)))
                .over(half)
                .sin();
            sine = i < half ? sine : sine.over(-1);
            SINES[2 * i] = head(sine.high);
            SINES[2 * i + 1] = sine.beyond(SINES[2 * i]);
        }
        for (int i = 0; i <= FIRST_LOG; i++) {
            double reciprocal = Math.rint((512.0 * STEPS) / (FIRST_LOG + i)) / 512;
            DoubleDouble log = DoubleDouble.log(reciprocal).over(-1);
            LOGS[3 * i] = reciprocal;
            LOGS[3 * i + 1] = Math.rint(log.high * 0x1p40) / 0x1p40;
            LOGS[3 * i + 2] = log.beyond(LOGS[3 * i + 1]);
        }
    }

    private Elementary() {}

    public static double sin(double x) {
        return x == 0 ? x : sine(x, 0);
    }

    public static double cos(double x) {
        return sine(x, STEPS / 4);
    }

    /** Returns the sine of x and some more steps of the circle. */
    private static double sine(double x, int more) {
        double rounded = x * (STEPS / 2 / Math.PI) + ROUNDER,
            steps = rounded - ROUNDER;
        int point = (int) Double.doubleToRawLongBits(rounded) + more;
        double near = x - steps * ANGLE_HEAD - steps * ANGLE_MIDDLE,
            far = steps * ANGLE_TAIL;
        double r = near - far,
            tail = near - r - far;
        // Close to a zero, the bits of pi that are used here run out.
        if (!(Math.abs(x) < MAX_ANGLE) || (Math.abs(r) < 0x1p-20 && point % (STEPS / 2) == 0)) {
            return more == 0 ? StrictMath.sin(x) : StrictMath.cos(x);
        }
        int s = 2 * (point & (STEPS - 1)),
            c = 2 * ((point + STEPS / 4) & (STEPS - 1));
        double sine = SINES[s],
            sineTail = SINES[s + 1],
            cosine = SINES[c],
            cosineTail = SINES[c + 1];
        double r2 = r * r,
            r4 = r2 * r2;
        double cosRest = r2 * (-1.0 / 2 + r2 * (1.0 / 24) + r4 * (-1.0 / 720 + r2 * (1.0 / 40320)));
        double sinRest = tail + r * r2 * (-1.0 / 6 + r2 * (1.0 / 120) - r4 * (1.0 / 5040));
        double rHead = head(r),
            slope = cosine * rHead,
            sum = sine + slope;
        double rest = sine - sum + slope + sineTail + cosine * (r - rHead) + cosineTail * r;
        return sum + (rest + ((sine + sineTail) * cosRest + (cosine + cosineTail) * sinRest));
    }

    public static double exp(double x) {
        return Math.abs(x) < MAX_EXPONENT ? exp(x, 0) : StrictMath.exp(x);
    }

    private static double exp(double x, double tail) {
        double rounded = x * (STEPS / 0.6931471805599453) + ROUNDER,
            steps = (rounded - ROUNDER) * (1.0 / STEPS);
        int point = (int) Double.doubleToRawLongBits(rounded),
            i = 2 * (point & (STEPS - 1));
        double r = x - steps * LN2_HEAD + (tail - steps * LN2_TAIL),
            r2 = r * r;
        double rest = r + r2 * (1.0 / 2 + r * (1.0 / 6) + r2 * (1.0 / 24 + r * (1.0 / 120) + r2 * (1.0 / 720)));
        double power = POWERS[i],
            scale = Double.longBitsToDouble((long) ((point >> 7) + Double.MAX_EXPONENT) << 52);
        return (power + (POWERS[i + 1] + power * rest)) * scale;
    }

    public static double log(double x) {
        return isPositiveNormal(x) ? logOrPower(x, 0) : StrictMath.log(x);
    }

    public static double pow(double x, double y) {
        if (y == 2) {
            return x * x;
        }
        double size = Math.abs(x);
        if (
            !isPositiveNormal(size) ||
            y == 0 ||
            y == 0.5 ||
            y == -1 ||
            !(Math.abs(y) < 0x1p52) ||
            (x < 0 && y != Math.rint(y))
        ) {
            return y == 0.5 && x > 0 ? Math.sqrt(x) : StrictMath.pow(x, y);
        }
        double power = logOrPower(size, y);
        return x < 0 && ((long) y & 1) != 0 ? -power : power;
    }

    private static boolean isPositiveNormal(double x) {
        return x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE;
    }

    /**
     * Returns the logarithm of x if y is zero, and otherwise x to the power y, which needs more bits of it than a
     * double holds.
     */
    private static double logOrPower(double x, double y) {
        long bits = Double.doubleToRawLongBits(x),
            exponent = (bits - Double.doubleToRawLongBits(0.75)) >> 52;
        double z = Double.longBitsToDouble(bits - (exponent << 52)),
            k = (int) exponent;
        int i = 3 * ((int) Double.doubleToRawLongBits(z * STEPS + ROUNDER) - FIRST_LOG);
        double reciprocal = LOGS[i],
            zHead = head(z);
        double near = zHead * reciprocal - 1,
            far = (z - zHead) * reciprocal;
        double r = near + far,
            tail = near - r + far,
            rHead = head(r),
            r2 = r * r;

        double tabled = k * LN2_HEAD + LOGS[i + 1],
            square = -0.5 * rHead * rHead;
        double linear = tabled + r,
            quadratic = linear + square;
        double series =
            r *
            r2 *
            (1.0 / 3 -
                r * (1.0 / 4) +
                r2 * (1.0 / 5 - r * (1.0 / 6) + r2 * (1.0 / 7 - r * (1.0 / 8) + r2 * (1.0 / 9))));
        double rest =
            tabled -
            linear +
            r +
            (linear - quadratic + square) +
            (k * LN2_TAIL + LOGS[i + 2]) +
            (tail * (1 - r) - 0.5 * (r - rHead) * (r + rHead)) +
            series;
        double log = quadratic + rest;
        if (y == 0) {
            return log;
        }
        double logHead = head(log),
            yHead = head(y),
            product = yHead * logHead;
        if (Math.abs(product) >= MAX_EXPONENT) {
            return StrictMath.pow(x, y);
        }
        return exp(product, (y - yHead) * logHead + y * (quadratic - logHead + rest));
    }
}
