package sun.nio.ch;

import java.io.FileDescriptor;
import jdk.internal.access.SharedSecrets;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("sun.nio.ch.IOUtil")
final class IOUtilPatch {

    @Replace
    public static int fdVal(FileDescriptor fd) {
        return SharedSecrets.getJavaIOFileDescriptorAccess().get(fd);
    }

    @Replace
    static void setfdVal(FileDescriptor fd, int value) {
        SharedSecrets.getJavaIOFileDescriptorAccess().set(fd, value);
    }

    @Replace
    static int iovMax() {
        return 1024;
    }

    @Replace
    static long writevMax() {
        return Integer.MAX_VALUE;
    }
}
