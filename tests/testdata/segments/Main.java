import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.nio.file.Path;
import java.util.concurrent.Callable;

public class Main {

    static void attempt(String what, Callable<Object> action) {
        Object outcome;
        try {
            outcome = action.call();
        } catch (Throwable e) {
            outcome = e;
        }
        System.out.println(what + " => " + outcome);
    }

    /** Reads often enough for the access to be compiled, first from a segment that is sound. */
    static long read(MemorySegment segment, long offset) {
        MemorySegment sound = MemorySegment.ofArray(new long[1]);
        long sum = 0;
        for (int i = 0; i <= 3000; i++) {
            sum += (i < 3000 ? sound : segment).get(JAVA_LONG, i < 3000 ? 0 : offset);
        }
        return sum;
    }

    static Object fill(Arena arena, int megabytes) {
        for (int i = 0; i < megabytes; i++) {
            (arena == null ? Arena.ofAuto() : arena).allocate(1 << 20);
        }
        return "fits";
    }

    public static void main(String[] args) {
        MemorySegment own = Arena.global().allocateFrom(JAVA_LONG, 42);
        MemorySegment everything = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);
        long permanentSpace = 0x2000000;

        attempt("own address", () -> read(everything, own.address()));
        attempt("null", () -> read(everything, 0));
        attempt("heap address", () -> read(MemorySegment.ofAddress(permanentSpace).reinterpret(8), 0));
        attempt("past the block", () -> read(own.reinterpret(16), 8));
        attempt("address from memory", () -> {
            MemorySegment pointer = Arena.global().allocateFrom(JAVA_LONG, permanentSpace);
            return read(pointer.get(ADDRESS.withTargetLayout(JAVA_LONG), 0), 0);
        });
        attempt("freed", () -> {
            long address;
            try (Arena arena = Arena.ofConfined()) {
                address = arena.allocate(8).address();
            }
            return read(everything, address);
        });
        attempt("fill", () -> everything.asSlice(permanentSpace, 4096).fill((byte) 1));
        attempt("copy", () -> everything.asSlice(permanentSpace, 4096).toArray(JAVA_BYTE));
        attempt("mismatch", () ->
            everything.asSlice(permanentSpace, 4096).mismatch(MemorySegment.ofArray(new byte[4096]))
        );
        attempt("string", () -> everything.getString(permanentSpace));
        attempt("buffer", () -> everything.asSlice(permanentSpace, 8).asByteBuffer().putLong(1));
        attempt("atomic", () -> JAVA_LONG.varHandle().getAndAdd(everything, permanentSpace, 1L));
        attempt("larger array", () -> MemorySegment.ofArray(new long[1]).reinterpret(64));

        attempt("linker", Linker::nativeLinker);
        attempt("library by name", () -> SymbolLookup.libraryLookup("absent", Arena.global()));
        attempt("library by path", () -> SymbolLookup.libraryLookup(Path.of("/absent"), Arena.global()));
        attempt("loaded symbol", () -> SymbolLookup.loaderLookup().find("strlen"));

        attempt("garbage", () -> fill(null, 100));
        attempt("huge", () -> Arena.global().allocate(1L << 40));
        attempt("too much", () -> {
            try (Arena arena = Arena.ofShared()) {
                return fill(arena, 100);
            }
        });
        attempt("after closing", () -> fill(Arena.global(), 16));
    }
}
