package java.io;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;

@Patch("java.io.FileCleanable")
final class FileCleanablePatch {

    @Replace
    private static void cleanupClose0(int fd, long handle) throws IOException {
        if (fd != -1) Posix.check(Posix.close(fd));
    }
}
