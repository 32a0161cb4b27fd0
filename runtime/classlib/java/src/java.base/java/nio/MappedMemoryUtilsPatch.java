package java.nio;

import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;

/** A mapping is a copy of the file, so all of it is always loaded. */
@Patch("java.nio.MappedMemoryUtils")
final class MappedMemoryUtilsPatch {

    @Replace
    private static boolean isLoaded0(long address, long length, long pages) {
        return true;
    }

    @Replace
    static void load(long address, boolean isSync, long size) {}

    @Replace
    private static void unload0(long address, long length) {}

    @Replace
    private static void force0(FileDescriptor fd, long address, long length) throws IOException {
        Posix.check(Posix.writeBack());
    }
}
