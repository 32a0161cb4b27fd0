package java.io;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Also does the work of the three classes that read and write through a descriptor. */
@Patch("java.io.FileDescriptor")
final class FileDescriptorPatch {

    @Shadow
    private int fd;

    @Shadow
    private boolean append;

    @Replace
    private static long getHandle(int fd) {
        return -1;
    }

    @Replace
    private static boolean getAppend(int fd) {
        return false;
    }

    @Replace
    private void sync0() throws SyncFailedException {
        if (Posix.sync(fd) < 0) throw new SyncFailedException("sync failed");
    }

    @Replace
    private void close0() throws IOException {
        int closing = fd;
        fd = -1;
        if (closing != -1) Posix.check(Posix.close(closing));
    }

    void open(String path, int flags) throws FileNotFoundException {
        int result = Posix.open(Posix.encode(path), flags, 0666);
        long[] stat = new long[Posix.STAT_LENGTH];
        if (result >= 0 && Posix.fstat(result, stat) == 0 && (stat[Posix.MODE] & Posix.S_IFMT) == Posix.S_IFDIR) {
            Posix.close(result);
            result = -Posix.EISDIR;
        }
        if (result < 0) throw new FileNotFoundException(path + " (" + Posix.strerror(-result) + ")");
        fd = result;
        append = (flags & Posix.O_APPEND) != 0;
    }

    int number() throws IOException {
        if (fd == -1) throw new IOException("Stream Closed");
        return fd;
    }

    int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    int read(byte[] buffer, int offset, int length) throws IOException {
        if (isEmpty(buffer, offset, length)) return 0;
        int count = (int) Posix.check(Posix.read(number(), buffer, offset, length, Posix.CURRENT));
        return count == 0 ? -1 : count;
    }

    void write(byte[] buffer, int offset, int length) throws IOException {
        if (!isEmpty(buffer, offset, length)) Posix.check(Posix.write(number(), buffer, offset, length, Posix.CURRENT));
    }

    private static boolean isEmpty(byte[] buffer, int offset, int length) {
        if (buffer.length - offset < length || offset < 0 || length < 0) throw new IndexOutOfBoundsException();
        return length == 0;
    }

    long length() throws IOException {
        return Posix.fstat(number())[Posix.SIZE];
    }

    long seek(long offset, int whence) throws IOException {
        return Posix.check(Posix.seek(number(), offset, whence));
    }

    boolean isRegularFile() {
        long[] stat = new long[Posix.STAT_LENGTH];
        return Posix.fstat(fd, stat) == 0 && (stat[Posix.MODE] & Posix.S_IFMT) == Posix.S_IFREG;
    }
}
