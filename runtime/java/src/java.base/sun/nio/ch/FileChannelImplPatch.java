package sun.nio.ch;

import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.misc.Unsafe;

@Patch("sun.nio.ch.FileChannelImpl")
final class FileChannelImplPatch {
    @Shadow private static final int MAP_RW = 1, MAP_PV = 2;

    @Shadow private FileDescriptor fd;

    /** Returns the granularity of mappings, which are copies and so may start anywhere. */
    @Replace
    private static long initIDs() {
        return 1;
    }

    @Replace
    private long map0(int protection, long position, long length, boolean isSync) throws IOException {
        if (isSync) throw new IOException("map with mode MAP_SYNC unsupported");
        long address = Unsafe.getUnsafe().allocateMemory(length);
        int result = protection == MAP_PV
                ? Posix.read(IOUtil.fdVal(fd), null, address, (int) length, position)
                : Posix.map(IOUtil.fdVal(fd), address, (int) length, position, protection == MAP_RW);
        if (result < 0) Unsafe.getUnsafe().freeMemory(address);
        Posix.check(result);
        return address;
    }

    @Replace
    private static int unmap0(long address, long length) throws IOException {
        int result = Posix.unmap(address);
        Unsafe.getUnsafe().freeMemory(address);
        return (int) Posix.check(result);
    }

    @Replace
    private long transferTo0(FileDescriptor from, long position, long count, FileDescriptor to) {
        return IOStatus.UNSUPPORTED;
    }

    @Replace
    private static int maxDirectTransferSize0() {
        return Integer.MAX_VALUE;
    }
}
