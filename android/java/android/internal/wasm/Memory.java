package android.internal.wasm;

import java.util.Arrays;

/** Bytes within an int[], in little-endian order. An address may have any alignment. */
public final class Memory {

    private Memory() {}

    /** Returns how many bits of its word lie below an address. */
    private static int shiftOf(int address) {
        return (address & 3) << 3;
    }

    static int load8(int address, int[] memory) {
        return (memory[address >>> 2] >>> (address << 3)) & 0xff;
    }

    public static int load16(int base, int offset, int[] memory) {
        int address = base + offset;
        return load8(address, memory) | (load8(address + 1, memory) << 8);
    }

    public static int load32(int base, int offset, int[] memory) {
        int address = base + offset;
        int index = address >>> 2;
        if ((address & 3) == 0) return memory[index];
        int shift = shiftOf(address);
        return (memory[index] >>> shift) | (memory[index + 1] << (32 - shift));
    }

    public static long load64(int base, int offset, int[] memory) {
        int address = base + offset;
        if ((address & 3) != 0) return join(load32(address, 0, memory), load32(address, 4, memory));
        int index = address >>> 2;
        return (memory[index] & 0xffffffffL) | ((long) memory[index + 1] << 32);
    }

    private static long join(int low, int high) {
        return (low & 0xffffffffL) | ((long) high << 32);
    }

    public static long loadBits(int base, int offset, int bits, int[] memory) {
        return switch (bits) {
            case 8 -> load8(base + offset, memory);
            case 16 -> load16(base, offset, memory);
            case 32 -> join(load32(base, offset, memory), 0);
            default -> load64(base, offset, memory);
        };
    }

    public static void store8(int base, int value, int offset, int[] memory) {
        int address = base + offset;
        int index = address >>> 2;
        int shift = address << 3; // A shift uses only the low five bits of its count.
        memory[index] = (memory[index] & ~(0xff << shift)) | ((value & 0xff) << shift);
    }

    public static void store16(int base, int value, int offset, int[] memory) {
        int address = base + offset;
        if ((address & 3) == 3) {
            store8(address, value, 0, memory);
            store8(address, value >> 8, 1, memory);
            return;
        }
        int index = address >>> 2;
        int shift = address << 3;
        memory[index] = (memory[index] & ~(0xffff << shift)) | ((value & 0xffff) << shift);
    }

    public static void store32(int base, int value, int offset, int[] memory) {
        int address = base + offset;
        int index = address >>> 2;
        if ((address & 3) == 0) {
            memory[index] = value;
            return;
        }
        int shift = shiftOf(address);
        int above = -1 << shift;
        memory[index] = (memory[index] & ~above) | (value << shift);
        memory[index + 1] = (memory[index + 1] & above) | (value >>> (32 - shift));
    }

    public static void store64(int base, long value, int offset, int[] memory) {
        int address = base + offset;
        if ((address & 3) != 0) {
            store32(address, (int) value, 0, memory);
            store32(address, (int) (value >> 32), 4, memory);
            return;
        }
        int index = address >>> 2;
        memory[index] = (int) value;
        memory[index + 1] = (int) (value >> 32);
    }

    public static void storeBits(int base, long value, int offset, int bits, int[] memory) {
        switch (bits) {
            case 8 -> store8(base, (int) value, offset, memory);
            case 16 -> store16(base, (int) value, offset, memory);
            default -> store64(base, value, offset, memory);
        }
    }

    /** Returns how many of the bytes at an address come before the first whole word. */
    private static int headOf(int address, int count) {
        return Math.min(-address & 3, count);
    }

    public static void fill(int to, int value, int count, int[] memory) {
        int head = headOf(to, count);
        int words = (count - head) >>> 2;
        int first = (to + head) >>> 2;
        for (int i = 0; i < head; i++) store8(to, value, i, memory);
        Arrays.fill(memory, first, first + words, (value & 0xff) * 0x01010101);
        for (int i = head + 4 * words; i < count; i++) store8(to, value, i, memory);
    }

    /** The two ranges may overlap, so bytes that move up are copied from the last to the first. */
    public static void copy(int to, int from, int count, int[] memory) {
        int head = headOf(to, count);
        int words = (count - head) >>> 2;
        int tail = head + 4 * words;
        if (to <= from) {
            for (int i = 0; i < head; i++) store8(to, load8(from + i, memory), i, memory);
            copyWords((to + head) >>> 2, from + head, words, memory);
            for (int i = tail; i < count; i++) store8(to, load8(from + i, memory), i, memory);
        } else {
            for (int i = count - 1; i >= tail; i--) store8(to, load8(from + i, memory), i, memory);
            copyWords((to + head) >>> 2, from + head, words, memory);
            for (int i = head - 1; i >= 0; i--) store8(to, load8(from + i, memory), i, memory);
        }
    }

    private static void copyWords(int toIndex, int from, int words, int[] memory) {
        if ((from & 3) == 0) {
            System.arraycopy(memory, from >>> 2, memory, toIndex, words);
        } else if (toIndex <= from >>> 2) {
            for (int i = 0; i < words; i++) memory[toIndex + i] = load32(from, 4 * i, memory);
        } else {
            for (int i = words - 1; i >= 0; i--) memory[toIndex + i] = load32(from, 4 * i, memory);
        }
    }

    static void read(int from, byte[] bytes, int count, int[] memory) {
        int at = 0;
        for (; at + 4 <= count; at += 4) {
            int word = load32(from, at, memory);
            bytes[at] = (byte) word;
            bytes[at + 1] = (byte) (word >> 8);
            bytes[at + 2] = (byte) (word >> 16);
            bytes[at + 3] = (byte) (word >> 24);
        }
        for (; at < count; at++) bytes[at] = (byte) load8(from + at, memory);
    }

    static void write(int to, byte[] bytes, int count, int[] memory) {
        int at = 0;
        for (; at + 4 <= count; at += 4) {
            int low = (bytes[at] & 0xff) | ((bytes[at + 1] & 0xff) << 8);
            int high = (bytes[at + 2] & 0xff) | (bytes[at + 3] << 8);
            store32(to, low | (high << 16), at, memory);
        }
        for (; at < count; at++) store8(to, bytes[at], at, memory);
    }
}
