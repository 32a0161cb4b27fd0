package sun.nio.ch;

import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.misc.Unsafe;

@Patch("sun.nio.ch.UnixFileDispatcherImpl")
final class UnixFileDispatcherPatch {

    @Replace
    static int read0(FileDescriptor fd, long address, int length) throws IOException {
        return pread0(fd, address, length, Posix.CURRENT);
    }

    @Replace
    static int pread0(FileDescriptor fd, long address, int length, long offset) throws IOException {
        int count = (int) Posix.check(Posix.read(IOUtil.fdVal(fd), null, address, length, offset));
        return count == 0 ? IOStatus.EOF : count;
    }

    @Replace
    static int write0(FileDescriptor fd, long address, int length) throws IOException {
        return pwrite0(fd, address, length, Posix.CURRENT);
    }

    @Replace
    static int pwrite0(FileDescriptor fd, long address, int length, long offset) throws IOException {
        return (int) Posix.check(Posix.write(IOUtil.fdVal(fd), null, address, length, offset));
    }

    /** Returns a word of an array of struct iovec, which has an address and a length for each buffer. */
    private static long word(long vector, int index) {
        return Unsafe.getUnsafe().getAddress(vector + (long) index * Unsafe.ADDRESS_SIZE);
    }

    @Replace
    static long readv0(FileDescriptor fd, long vector, int buffers) throws IOException {
        long total = 0;
        for (int i = 0; i < buffers; i++) {
            int length = (int) word(vector, 2 * i + 1),
                count = read0(fd, word(vector, 2 * i), length);
            total += Math.max(count, 0);
            if (count < length) break;
        }
        return total == 0 ? IOStatus.EOF : total;
    }

    @Replace
    static long writev0(FileDescriptor fd, long vector, int buffers) throws IOException {
        long total = 0;
        for (int i = 0; i < buffers; i++) total += write0(fd, word(vector, 2 * i), (int) word(vector, 2 * i + 1));
        return total;
    }

    @Replace
    static int force0(FileDescriptor fd, boolean metadata) throws IOException {
        return (int) Posix.check(Posix.sync(IOUtil.fdVal(fd)));
    }

    @Replace
    static long seek0(FileDescriptor fd, long offset) throws IOException {
        return Posix.check(
            Posix.seek(IOUtil.fdVal(fd), Math.max(offset, 0), offset < 0 ? Posix.SEEK_CUR : Posix.SEEK_SET)
        );
    }

    @Replace
    static int truncate0(FileDescriptor fd, long size) throws IOException {
        return (int) Posix.check(Posix.truncate(IOUtil.fdVal(fd), size));
    }

    @Replace
    static long size0(FileDescriptor fd) throws IOException {
        return Posix.fstat(IOUtil.fdVal(fd))[Posix.SIZE];
    }

    /** The JDK keeps this program's locks apart, and locks do not reach other programs. */
    @Replace
    static int lock0(FileDescriptor fd, boolean blocking, long position, long size, boolean shared) {
        return FileDispatcher.LOCKED;
    }

    @Replace
    static void release0(FileDescriptor fd, long position, long size) {}

    @Replace
    static void closeIntFD(int fd) throws IOException {
        if (fd != -1) Posix.check(Posix.close(fd));
    }

    @Replace
    static int setDirect0(FileDescriptor fd) {
        throw new UnsupportedOperationException("dextab's file system has no direct I/O");
    }

    @Replace
    static int available0(FileDescriptor fd) throws IOException {
        return (int) Math.min(Posix.check(Posix.available(IOUtil.fdVal(fd))), Integer.MAX_VALUE);
    }

    @Replace
    static boolean isOther0(FileDescriptor fd) throws IOException {
        long type = Posix.fstat(IOUtil.fdVal(fd))[Posix.MODE] & Posix.S_IFMT;
        return type != Posix.S_IFREG && type != Posix.S_IFDIR;
    }
}
