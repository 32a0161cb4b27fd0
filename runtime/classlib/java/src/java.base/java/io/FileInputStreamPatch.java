package java.io;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("java.io.FileInputStream")
final class FileInputStreamPatch {

    @Shadow
    private FileDescriptorPatch fd;

    @Replace
    private void open0(String name) throws FileNotFoundException {
        fd.open(name, Posix.O_RDONLY);
    }

    @Replace
    private int read0() throws IOException {
        return fd.read();
    }

    @Replace
    private int readBytes(byte[] buffer, int offset, int length) throws IOException {
        return fd.read(buffer, offset, length);
    }

    @Replace
    private long length0() throws IOException {
        return fd.length();
    }

    @Replace
    private long position0() throws IOException {
        return fd.seek(0, Posix.SEEK_CUR);
    }

    @Replace
    private boolean isRegularFile0(FileDescriptor descriptor) {
        return fd.isRegularFile();
    }

    @Replace
    private long skip0(long count) throws IOException {
        fd.seek(count, Posix.SEEK_CUR);
        return count;
    }

    @Replace
    private int available0() throws IOException {
        return (int) Math.min(Posix.check(Posix.available(fd.number())), Integer.MAX_VALUE);
    }
}
