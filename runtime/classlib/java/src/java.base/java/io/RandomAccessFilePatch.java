package java.io;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("java.io.RandomAccessFile")
final class RandomAccessFilePatch {

    @Shadow
    private FileDescriptorPatch fd;

    @Shadow
    private boolean rw;

    @Replace
    private void open0(String name, int mode) throws FileNotFoundException {
        fd.open(name, rw ? Posix.O_RDWR | Posix.O_CREAT : Posix.O_RDONLY);
    }

    @Replace
    private int read0() throws IOException {
        return fd.read();
    }

    @Replace
    private int readBytes0(byte[] buffer, int offset, int length) throws IOException {
        return fd.read(buffer, offset, length);
    }

    @Replace
    private void write0(int value) throws IOException {
        fd.write(new byte[] { (byte) value }, 0, 1);
    }

    @Replace
    private void writeBytes0(byte[] buffer, int offset, int length) throws IOException {
        fd.write(buffer, offset, length);
    }

    @Replace
    public long getFilePointer() throws IOException {
        return fd.seek(0, Posix.SEEK_CUR);
    }

    @Replace
    private void seek0(long position) throws IOException {
        fd.seek(position, Posix.SEEK_SET);
    }

    @Replace
    private long length0() throws IOException {
        return fd.length();
    }

    @Replace
    private void setLength0(long length) throws IOException {
        Posix.check(Posix.truncate(fd.number(), length));
        if (getFilePointer() > length) seek0(length);
    }
}
