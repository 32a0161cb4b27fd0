package android.util;

/** IEEE 754's binary16, in a short: a sign, five bits of exponent and ten of significand. */
public final class Half extends Number implements Comparable<Half> {

    public static final int MIN_EXPONENT = -14;
    public static final int MAX_EXPONENT = 15;
    public static final int SIZE = 16;
    public static final short EPSILON = 5120;
    public static final short LOWEST_VALUE = -1025;
    public static final short MAX_VALUE = 31743;
    public static final short MIN_NORMAL = 1024;
    public static final short MIN_VALUE = 1;
    public static final short NEGATIVE_INFINITY = -1024;
    public static final short NEGATIVE_ZERO = -32768;
    public static final short NaN = 32256;
    public static final short POSITIVE_INFINITY = 31744;
    public static final short POSITIVE_ZERO = 0;
    private static final int SIGN = 0x8000;
    private static final int SIGNIFICAND_BITS = 10;
    private static final int SIGNIFICAND_MASK = 0x3ff;

    private final short value;

    public Half(short value) {
        this.value = value;
    }

    public Half(float value) {
        this(toHalf(value));
    }

    public Half(double value) {
        this((float) value);
    }

    public Half(String text) {
        this(parseHalf(text));
    }

    public static Half valueOf(short value) {
        return new Half(value);
    }

    public static Half valueOf(float value) {
        return new Half(value);
    }

    public static Half valueOf(String text) {
        return new Half(text);
    }

    public static short parseHalf(String text) {
        return toHalf(Float.parseFloat(text));
    }

    public static float toFloat(short h) {
        int exponent = getExponent(h);
        if (exponent > MAX_EXPONENT) return isNaN(h) ? Float.NaN : getSign(h) * Float.POSITIVE_INFINITY;
        int units = getSignificand(h) + (exponent < MIN_EXPONENT ? 0 : 1 << SIGNIFICAND_BITS);
        return getSign(h) * Math.scalb((float) units, Math.max(exponent, MIN_EXPONENT) - SIGNIFICAND_BITS);
    }

    /** Counts the value in units of its last place. A count that rounds up to 2048 carries into the exponent. */
    public static short toHalf(float f) {
        if (Float.isNaN(f)) return NaN;
        int exponent = Math.max(Math.getExponent(f), MIN_EXPONENT);
        double units = Math.rint(Math.scalb((double) Math.abs(f), SIGNIFICAND_BITS - exponent));
        int magnitude = (int) Math.min(((exponent - MIN_EXPONENT) << SIGNIFICAND_BITS) + units, POSITIVE_INFINITY);
        return (short) ((Float.floatToRawIntBits(f) < 0 ? SIGN : 0) | magnitude);
    }

    public static int getSign(short h) {
        return h < 0 ? -1 : 1;
    }

    public static int getExponent(short h) {
        return (abs(h) >> SIGNIFICAND_BITS) - MAX_EXPONENT;
    }

    public static int getSignificand(short h) {
        return h & SIGNIFICAND_MASK;
    }

    public static boolean isInfinite(short h) {
        return abs(h) == POSITIVE_INFINITY;
    }

    public static boolean isNaN(short h) {
        return abs(h) > POSITIVE_INFINITY;
    }

    public static boolean isNormalized(short h) {
        return abs(h) >= MIN_NORMAL && abs(h) <= MAX_VALUE;
    }

    public static short abs(short h) {
        return (short) (h & (SIGN - 1));
    }

    public static short copySign(short magnitude, short sign) {
        return (short) (abs(magnitude) | (sign & SIGN));
    }

    public static short ceil(short h) {
        return toHalf((float) Math.ceil(toFloat(h)));
    }

    public static short floor(short h) {
        return toHalf((float) Math.floor(toFloat(h)));
    }

    public static short trunc(short h) {
        return copySign(floor(abs(h)), h);
    }

    public static short round(short h) {
        return copySign(toHalf((float) Math.floor(toFloat(abs(h)) + 0.5)), h);
    }

    public static short min(short a, short b) {
        return toHalf(Math.min(toFloat(a), toFloat(b)));
    }

    public static short max(short a, short b) {
        return toHalf(Math.max(toFloat(a), toFloat(b)));
    }

    public static boolean less(short a, short b) {
        return toFloat(a) < toFloat(b);
    }

    public static boolean lessEquals(short a, short b) {
        return toFloat(a) <= toFloat(b);
    }

    public static boolean greater(short a, short b) {
        return less(b, a);
    }

    public static boolean greaterEquals(short a, short b) {
        return lessEquals(b, a);
    }

    public static boolean equals(short a, short b) {
        return toFloat(a) == toFloat(b);
    }

    public static int compare(short a, short b) {
        return Float.compare(toFloat(a), toFloat(b));
    }

    public static short halfToShortBits(short h) {
        return isNaN(h) ? NaN : h;
    }

    public static int halfToIntBits(short h) {
        return halfToRawIntBits(halfToShortBits(h));
    }

    public static int halfToRawIntBits(short h) {
        return Short.toUnsignedInt(h);
    }

    public static short intBitsToHalf(int bits) {
        return (short) bits;
    }

    public static int hashCode(short h) {
        return halfToIntBits(h);
    }

    public static String toString(short h) {
        return Float.toString(toFloat(h));
    }

    public static String toHexString(short h) {
        if (isNaN(h) || isInfinite(h)) return toString(h);
        String sign = h < 0 ? "-" : "";
        if (abs(h) == 0) return sign + "0x0.0p0";
        String digits = Integer.toHexString(getSignificand(h)).replaceFirst("0{2,}$", "");
        return sign + (isNormalized(h) ? "0x1." : "0x0.") + digits + "p" + Math.max(getExponent(h), MIN_EXPONENT);
    }

    public short halfValue() {
        return value;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    @Override
    public float floatValue() {
        return toFloat(value);
    }

    @Override
    public double doubleValue() {
        return floatValue();
    }

    @Override
    public int intValue() {
        return (int) floatValue();
    }

    @Override
    public long longValue() {
        return (long) floatValue();
    }

    @Override
    public int compareTo(Half other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Half half && compareTo(half) == 0;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public String toString() {
        return toString(value);
    }
}
