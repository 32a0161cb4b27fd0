package android.internal.wasm;

/**
 * WebAssembly's operations on vectors. A vector is two longs, its halves, each of which holds lanes of so many bits.
 * A method that gives a vector gives one half of it.
 */
public final class Lanes {

    private static final long LOW_SEVEN = 0x7f7f7f7f7f7f7f7fL;
    private static final long TOP_BITS = ~LOW_SEVEN;

    private Lanes() {}

    private static long mask(int bits) {
        return -1L >>> (64 - bits);
    }

    private static long place(long value, int lane, int bits) {
        return (value & mask(bits)) << (lane * bits);
    }

    private static long signed(long half, int lane, int bits) {
        return (get(half, lane, bits) << (64 - bits)) >> (64 - bits);
    }

    public static long get(long half, int lane, int bits) {
        return (half >>> (lane * bits)) & mask(bits);
    }

    public static long set(long half, int lane, long value, int bits) {
        return (half & ~place(-1, lane, bits)) | place(value, lane, bits);
    }

    public static long splat(long value, int bits) {
        long result = value & mask(bits);
        for (int filled = bits; filled < 64; filled *= 2) result |= result << filled;
        return result;
    }

    /** Returns the top bit of each byte that is not zero: adding 127 to its low bits carries if any is set. */
    private static long nonZeroBytes(long half) {
        return (((half & LOW_SEVEN) + LOW_SEVEN) | half) & TOP_BITS;
    }

    public static long equal(long a, long b, int bits) {
        return ~unequal(a, b, bits);
    }

    public static long unequal(long a, long b, int bits) {
        if (bits == 8) return (nonZeroBytes(a ^ b) >>> 7) * 0xff; // Each strlen comes here.
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) result |= place(get(a ^ b, i, bits) != 0 ? -1 : 0, i, bits);
        return result;
    }

    public static long greater(long a, long b, int bits) {
        return less(b, a, bits);
    }

    public static long less(long a, long b, int bits) {
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) result |= place(signed(a, i, bits) < signed(b, i, bits) ? -1 : 0, i, bits);
        return result;
    }

    public static long lessUnsigned(long a, long b, int bits) {
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) result |= place(get(a, i, bits) < get(b, i, bits) ? -1 : 0, i, bits);
        return result;
    }

    public static long add(long a, long b, int bits) {
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) result |= place(get(a, i, bits) + get(b, i, bits), i, bits);
        return result;
    }

    public static long subtract(long a, long b, int bits) {
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) result |= place(get(a, i, bits) - get(b, i, bits), i, bits);
        return result;
    }

    public static long multiply(long a, long b, int bits) {
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) result |= place(get(a, i, bits) * get(b, i, bits), i, bits);
        return result;
    }

    public static long shiftLeft(long a, int count, int bits) {
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) result |= place(get(a, i, bits) << (count & (bits - 1)), i, bits);
        return result;
    }

    public static long shiftRight(long a, int count, int bits) {
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) result |= place(signed(a, i, bits) >> (count & (bits - 1)), i, bits);
        return result;
    }

    public static long shiftRightUnsigned(long a, int count, int bits) {
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) result |= place(get(a, i, bits) >>> (count & (bits - 1)), i, bits);
        return result;
    }

    public static long min(long a, long b, int bits) {
        return select(a, b, less(a, b, bits), bits);
    }

    public static long max(long a, long b, int bits) {
        return select(b, a, less(a, b, bits), bits);
    }

    public static long maxUnsigned(long a, long b, int bits) {
        return select(b, a, lessUnsigned(a, b, bits), bits);
    }

    public static long and(long a, long b, int bits) {
        return a & b;
    }

    public static long andNot(long a, long b, int bits) {
        return a & ~b;
    }

    public static long or(long a, long b, int bits) {
        return a | b;
    }

    public static long xor(long a, long b, int bits) {
        return a ^ b;
    }

    public static long select(long ifSet, long ifClear, long choice, int bits) {
        return (ifSet & choice) | (ifClear & ~choice);
    }

    public static long addDoubles(long a, long b, int bits) {
        return Double.doubleToRawLongBits(Double.longBitsToDouble(a) + Double.longBitsToDouble(b));
    }

    public static long multiplyDoubles(long a, long b, int bits) {
        return Double.doubleToRawLongBits(Double.longBitsToDouble(a) * Double.longBitsToDouble(b));
    }

    /** Picks bytes of two vectors by the numbers in a third. */
    public static long shuffle(long a0, long a1, long b0, long b1, long picks0, long picks1, int half, int bits) {
        long result = 0;
        for (int i = 0; i < 8; i++) {
            int pick = (int) get(half == 0 ? picks0 : picks1, i, bits);
            long from = switch (pick / 8) {
                case 0 -> a0;
                case 1 -> a1;
                case 2 -> b0;
                case 3 -> b1;
                default -> 0;
            };
            result |= place(get(from, pick % 8, bits), i, bits);
        }
        return result;
    }

    public static long swizzle(long a0, long a1, long picks0, long picks1, int half, int bits) {
        return shuffle(a0, a1, 0, 0, picks0, picks1, half, bits);
    }

    /** Turns the two lowest floats into doubles. */
    public static long promote(long low, long high, int half, int bits) {
        return Double.doubleToRawLongBits(Float.intBitsToFloat((int) get(low, half, bits)));
    }

    /** Halves the size of the lanes of two vectors. What does not fit gives the nearest number that does. */
    public static long narrowUnsigned(long a0, long a1, long b0, long b1, int half, int bits) {
        return half == 0 ? narrow(a0, bits) | (narrow(a1, bits) << 32) : narrow(b0, bits) | (narrow(b1, bits) << 32);
    }

    private static long narrow(long half, int bits) {
        long result = 0;
        for (int i = 0; i < 64 / bits; i++) {
            long clamped = Math.min(Math.max(signed(half, i, bits), 0), mask(bits / 2));
            result |= place(clamped, i, bits / 2);
        }
        return result;
    }

    /** Doubles the size of the lanes of the lower half. */
    public static long extend(long low, long high, int half, int bits) {
        int count = 32 / bits;
        long result = 0;
        for (int i = 0; i < count; i++) result |= place(signed(low, half * count + i, bits), i, 2 * bits);
        return result;
    }

    public static long extendUnsigned(long low, long high, int half, int bits) {
        return extend(low, high, half, bits) & splat(mask(bits), 2 * bits);
    }

    public static int anyTrue(long low, long high) {
        return (low | high) != 0 ? 1 : 0;
    }

    /** Says whether no byte is zero. */
    public static int allTrue(long low, long high) {
        return (nonZeroBytes(low) & nonZeroBytes(high)) == TOP_BITS ? 1 : 0;
    }

    /** Gathers the top bit of each byte. */
    public static int signs(long low, long high) {
        return gather(low) | (gather(high) << 8);
    }

    /** The factor has one bit for each byte, placed so as to move that byte's top bit into the top byte. */
    private static int gather(long half) {
        return (int) (((half & TOP_BITS) * 0x0002040810204081L) >>> 56);
    }
}
