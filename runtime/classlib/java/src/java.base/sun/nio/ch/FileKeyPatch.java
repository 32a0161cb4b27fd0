package sun.nio.ch;

import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("sun.nio.ch.FileKey")
final class FileKeyPatch {

    @Shadow
    private long st_dev, st_ino;

    @Replace
    private void init(FileDescriptor fd) throws IOException {
        long[] stat = Posix.fstat(IOUtil.fdVal(fd));
        st_dev = stat[Posix.DEVICE];
        st_ino = stat[Posix.INODE];
    }
}
