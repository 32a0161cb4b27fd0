package jdk.internal.dextab;

/**
 * Searches byte arrays eight bytes at a time.
 *
 * <p>An array's elements start at a multiple of eight and are padded to one, so the whole word
 * around any element can be read. Each method keeps to the array, whatever range it is given.
 */
public final class Words {
    private static final long ONES = 0x0101010101010101L, SIGNS = 0x8080808080808080L;

    private Words() {}

    /** Reads the little-endian word at an index, with no check. The compiler makes it one load. */
    private static native long wordAt(byte[] array, int index);

    private static int firstByte(int index, long marks) {
        return index + (Long.numberOfTrailingZeros(marks) >> 3);
    }

    /** Returns the first index at which two arrays differ, if that is below end, and else end. */
    public static int mismatch(byte[] a, byte[] b, int end) {
        int limit = Math.min(end, Math.min(a.length, b.length));
        for (int i = 0; i < limit; i += 8) {
            long difference = wordAt(a, i) ^ wordAt(b, i);
            if (difference != 0) {
                return Math.min(firstByte(i, difference), end);
            }
        }
        return end;
    }

    /** Returns the first index in a range at which the array holds an unsigned value, or -1. */
    public static int indexOf(byte[] array, int value, int start, int end) {
        int limit = Math.min(end, array.length);
        start = Math.max(start, 0);
        long wanted = value * ONES, before = ~(-1L << 8 * start);
        for (int i = start & -8; i < limit; i += 8, before = 0) {
            long difference = wordAt(array, i) ^ wanted | before;
            // A borrow can mark a byte wrongly, but only above one that is zero.
            long zeros = (difference - ONES) & ~difference & SIGNS;
            if (zeros != 0) {
                int found = firstByte(i, zeros);
                return found < limit ? found : -1;
            }
        }
        return -1;
    }

    /** Reports whether a range holds a negative byte. */
    public static boolean hasNegative(byte[] array, int start, int end) {
        int limit = Math.min(end, array.length);
        start = Math.max(start, 0);
        long signs = SIGNS << 8 * start;
        for (int i = start & -8; i < limit; i += 8, signs = SIGNS) {
            long negative = wordAt(array, i) & signs;
            if (negative != 0) {
                return firstByte(i, negative) < limit;
            }
        }
        return false;
    }
}
