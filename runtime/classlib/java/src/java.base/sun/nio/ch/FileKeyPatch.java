package sun.nio.ch;

import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;

@Patch("sun.nio.ch.FileKey")
final class FileKeyPatch {

    @Replace
    private static void init(FileDescriptor fd, long[] key) throws IOException {
        long[] stat = Posix.fstat(IOUtil.fdVal(fd));
        key[0] = stat[Posix.DEVICE];
        key[1] = stat[Posix.INODE];
    }
}
