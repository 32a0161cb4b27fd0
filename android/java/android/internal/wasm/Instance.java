package android.internal.wasm;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * An instance of a WebAssembly module that the Go package wasmdex has translated to a subclass. One thread at a time
 * may use it. If a call of it throws, its memory is left in no state that can be relied on.
 */
public abstract class Instance {

    private static final int PAGE_WORDS = (64 << 10) / 4;
    /** The memory may grow to 256 MiB, if the heap has room. */
    private static final int MAX_PAGES = 4096;

    /** It may be longer than the module has asked for. */
    public int[] memory;
    public int stackPointer;
    private int pages;

    protected Instance(int[] memory, int stackPointer) {
        this.memory = memory;
        this.stackPointer = stackPointer;
        pages = memory.length / PAGE_WORDS;
    }

    /** This is memory.size. */
    public static int size(Instance self) {
        return self.pages;
    }

    /** This is memory.grow: it returns the former size, or -1. */
    public static int grow(int more, Instance self) {
        int before = self.pages;
        if (more < 0 || more > MAX_PAGES - before) return -1;
        int needed = before + more;
        if (needed * PAGE_WORDS > self.memory.length) {
            int ample = Math.min(needed + needed / 2, MAX_PAGES);
            if (!self.resize(ample) && !self.resize(needed)) return -1;
        }
        self.pages = needed;
        return before;
    }

    private boolean resize(int toPages) {
        try {
            memory = Arrays.copyOf(memory, toPages * PAGE_WORDS);
            return true;
        } catch (OutOfMemoryError e) {
            return false;
        }
    }

    public static Error trap() {
        return new InternalError("translated WebAssembly has trapped, or overflowed its stack");
    }

    public final int getInt(int address) {
        return Memory.load32(address, 0, memory);
    }

    public final void putInt(int address, int value) {
        Memory.store32(address, value, 0, memory);
    }

    public final void putLong(int address, long value) {
        Memory.store64(address, value, 0, memory);
    }

    public final byte[] getBytes(int address, int count) {
        byte[] bytes = new byte[count];
        Memory.read(address, bytes, count, memory);
        return bytes;
    }

    public final void putBytes(int address, byte[] bytes, int count) {
        Memory.write(address, bytes, count, memory);
    }

    public final String getText(int address, int count) {
        return new String(getBytes(address, count), StandardCharsets.UTF_8);
    }

    /** Reads a string of C, which ends with a zero. */
    public final String getText(int address) {
        int count = 0;
        while (Memory.load8(address + count, memory) != 0) count++;
        return getText(address, count);
    }
}
