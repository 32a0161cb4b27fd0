package android.internal.wasm;

/** The operations of WebAssembly on numbers that neither dex nor the library has. */
public final class Numbers {

    private static final double TWO_TO_63 = 0x1p63;

    private Numbers() {}

    public static long leadingZeros(long value) {
        return Long.numberOfLeadingZeros(value);
    }

    public static long rotateLeft(long value, long count) {
        return Long.rotateLeft(value, (int) count);
    }

    public static double truncate(double value) {
        return value < 0 ? Math.ceil(value) : Math.floor(value);
    }

    public static double fromUnsigned(long value) {
        if (value >= 0) return value;
        long half = (value >>> 1) | (value & 1); // The lowest bit is kept, so that rounding sees it.
        return 2.0 * half;
    }

    /** What is out of range gives the nearest number that is not. */
    public static long toUnsigned(double value) {
        if (value >= TWO_TO_63) return (long) (value - TWO_TO_63) ^ Long.MIN_VALUE;
        return Math.max((long) value, 0);
    }
}
