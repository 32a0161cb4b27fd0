package sun.nio.ch;

import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.misc.Unsafe;
import jdk.internal.ref.CleanerFactoryPatch;

/** Maps files into memory. */
@Patch("sun.nio.ch.UnixFileDispatcherImpl")
final class MappingPatch {

    @Shadow
    private static final int MAP_RW = 1,
        MAP_PV = 2;

    /** How much may be mapped before any is looked at for garbage, unless the heap is small. */
    private static final long MAPPED_AT_EASE = 64 << 20;

    /** The bytes of all mappings, now and when garbage was last released. */
    private static long mappedBytes, mappedAfterRelease;

    private static synchronized long addMapped(long bytes) {
        mappedBytes += bytes;
        mappedAfterRelease = Math.min(mappedAfterRelease, mappedBytes);
        return mappedBytes;
    }

    /**
     * A mapping holds a copy of its bytes, and keeps a deleted file in memory, but takes too little of the heap to
     * bring a collection about. So one is asked for whenever the mappings have doubled.
     */
    private static void releaseGarbageIfDue() {
        long atEase = Math.min(MAPPED_AT_EASE, Runtime.getRuntime().maxMemory() / 4);
        if (addMapped(0) > Math.max(atEase, 2 * mappedAfterRelease)) {
            CleanerFactoryPatch.releaseGarbage();
            mappedAfterRelease = addMapped(0);
        }
    }

    /** Returns the granularity of mappings, which are copies and so may start anywhere. */
    @Replace
    private static long allocationGranularity0() {
        return 1;
    }

    @Replace
    static long map0(FileDescriptor fd, int protection, long position, long length, boolean isSync) throws IOException {
        if (isSync) throw new IOException("map with mode MAP_SYNC unsupported");
        releaseGarbageIfDue();
        long address = Unsafe.getUnsafe().allocateMemory(length);
        int result =
            protection == MAP_PV
                ? Posix.read(IOUtil.fdVal(fd), null, address, (int) length, position)
                : Posix.map(IOUtil.fdVal(fd), address, (int) length, position, protection == MAP_RW);
        if (result < 0) Unsafe.getUnsafe().freeMemory(address);
        Posix.check(result);
        addMapped(length);
        return address;
    }

    @Replace
    private static int unmap0(long address, long length) throws IOException {
        int result = Posix.unmap(address);
        Unsafe.getUnsafe().freeMemory(address);
        addMapped(-length);
        return (int) Posix.check(result);
    }
}
