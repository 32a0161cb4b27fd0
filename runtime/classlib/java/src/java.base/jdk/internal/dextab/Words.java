package jdk.internal.dextab;

/**
 * Searches and converts byte arrays eight bytes at a time.
 *
 * <p>An array's elements start at a multiple of eight and are padded to one, so the whole word
 * around any element can be read. Each method keeps to the array, whatever range it is given.
 */
public final class Words {

    private static final long ONES = 0x0101010101010101L,
        SIGNS = 0x8080808080808080L;
    private static final long EVEN_BYTES = 0x00ff00ff00ff00ffL,
        EVEN_PAIRS = 0x0000ffff0000ffffL;

    private Words() {}

    /** Reads the little-endian word at a byte index, with no check. The compiler makes it one load. */
    private static native long wordAt(Object array, int index);

    private static native void setWordAt(Object array, int index, long word);

    /** Returns how much of a copy is whole words, or 0 if it does not fit its arrays. */
    private static int wholeWords(int fromLength, int start, int toLength, int at, int length) {
        return length >= 8 && start >= 0 && at >= 0 && length <= fromLength - start && length <= toLength - at
            ? length & -8
            : 0;
    }

    /** Starts to copy chars that fit into bytes, and returns how many it has done. */
    public static int narrow(char[] from, int start, byte[] to, int at, int length) {
        int i = 0;
        for (int end = wholeWords(from.length, start, to.length, at, length); i < end; i += 8) {
            long low = wordAt(from, 2 * (start + i)),
                high = wordAt(from, 2 * (start + i) + 8);
            if (((low | high) & ~EVEN_BYTES) != 0) {
                break;
            }
            setWordAt(to, at + i, (pack(low) & 0xffffffffL) | (pack(high) << 32));
        }
        return i;
    }

    private static long pack(long chars) {
        long pairs = (chars | (chars >>> 8)) & EVEN_PAIRS;
        return pairs | (pairs >>> 16);
    }

    /** Starts to copy unsigned bytes into chars, and returns how many it has done. */
    public static int widen(byte[] from, int start, char[] to, int at, int length) {
        int end = wholeWords(from.length, start, to.length, at, length);
        for (int i = 0; i < end; i += 8) {
            long bytes = wordAt(from, start + i);
            setWordAt(to, 2 * (at + i), spread(bytes & 0xffffffffL));
            setWordAt(to, 2 * (at + i) + 8, spread(bytes >>> 32));
        }
        return end;
    }

    private static long spread(long bytes) {
        long pairs = (bytes | (bytes << 16)) & EVEN_PAIRS;
        return (pairs | (pairs << 8)) & EVEN_BYTES;
    }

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
        long wanted = value * ONES,
            before = ~(-1L << (8 * start));
        for (int i = start & -8; i < limit; i += 8, before = 0) {
            long difference = (wordAt(array, i) ^ wanted) | before;
            // A borrow can mark a byte wrongly, but only above one that is zero.
            long zeros = (difference - ONES) & ~difference & SIGNS;
            if (zeros != 0) {
                int found = firstByte(i, zeros);
                return found < limit ? found : -1;
            }
        }
        return -1;
    }

    /** Returns the first index in a range at which the array holds a negative byte, or else end. */
    public static int firstNegative(byte[] array, int start, int end) {
        int limit = Math.min(end, array.length);
        start = Math.max(start, 0);
        long signs = SIGNS << (8 * start);
        for (int i = start & -8; i < limit; i += 8, signs = SIGNS) {
            long negative = wordAt(array, i) & signs;
            if (negative != 0) {
                return Math.min(firstByte(i, negative), end);
            }
        }
        return end;
    }
}
