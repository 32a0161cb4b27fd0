package jdk.internal.dextab;

import java.io.IOException;
import jdk.internal.ref.CleanerFactoryPatch;
import sun.nio.cs.UTF_8;

/**
 * The system calls of the runtime's file system, on which java.io and java.nio.file stand.
 *
 * <p>A negative result is an error's number, negated. Paths are UTF-8. A buffer is an array and an
 * index in it, or null and an address.
 */
public final class Posix {

    public static final int O_RDONLY = 0,
        O_WRONLY = 01,
        O_RDWR = 02,
        O_CREAT = 0100,
        O_EXCL = 0200;
    public static final int O_TRUNC = 01000,
        O_APPEND = 02000,
        O_NOFOLLOW = 0400000;
    public static final int EPERM = 1,
        EEXIST = 17,
        EISDIR = 21,
        EMFILE = 24,
        ESPIPE = 29,
        ENOTSUP = 95;
    public static final int SEEK_SET = 0,
        SEEK_CUR = 1;
    public static final int S_IFMT = 0170000,
        S_IFREG = 0100000,
        S_IFDIR = 040000;
    public static final int NAME_MAX = 255;

    /** The one user and group, who own every file. */
    public static final int OWNER = 1000;
    public static final String OWNER_NAME = "user";

    /** The offset that stands for a descriptor's own position, which then moves on. */
    public static final long CURRENT = -1;

    /** What {@link #stat} fills in, by index. Each time takes two places: seconds and nanoseconds. */
    public static final int MODE = 0,
        INODE = 1,
        DEVICE = 2,
        LINKS = 3,
        SIZE = 4,
        ACCESSED = 5,
        MODIFIED = 7,
        STAT_LENGTH = 9;

    /** The operations of {@link #change}. */
    public static final int MKDIR = 0,
        REMOVE = 1,
        RENAME = 2,
        LINK = 3,
        SYMLINK = 4,
        CHMOD = 5;

    /** The time that {@link #setTimes} leaves alone. */
    public static final long UNCHANGED = Long.MIN_VALUE;

    private Posix() {}

    /**
     * A program that forgets to close files has them closed by a collection, as it would on any JVM with a higher
     * limit.
     */
    public static int open(byte[] path, int flags, int mode) {
        int fd = tryOpen(path, flags, mode);
        if (fd != -EMFILE) return fd;
        CleanerFactoryPatch.releaseGarbage();
        return tryOpen(path, flags, mode);
    }

    private static native int tryOpen(byte[] path, int flags, int mode);

    public static native int close(int fd);

    /** Returns zero only at the end. Other threads run while it waits. */
    public static native int read(int fd, byte[] array, long at, int length, long offset);

    /** Writes all of the buffer. */
    public static native int write(int fd, byte[] array, long at, int length, long offset);

    public static native long seek(int fd, long offset, int whence);

    public static native long available(int fd);

    public static native int truncate(int fd, long size);

    public static native int sync(int fd);

    public static native int stat(byte[] path, boolean follow, long[] stat);

    public static native int fstat(int fd, long[] stat);

    public static native int access(byte[] path, int mode);

    public static native int change(int operation, byte[] path, byte[] from, int mode);

    public static native int setTimes(byte[] path, long accessed, long modified, long nanosPerUnit);

    /** Fills in the total and the free bytes. */
    public static native int space(byte[] path, long[] space);

    // These put their answer in the first element of their last argument.

    public static native int realpath(byte[] path, byte[][] result);

    public static native int readlink(byte[] path, byte[][] result);

    /** Gives the names in a folder, each ended by a slash. */
    public static native int list(byte[] path, byte[][] result);

    /** Gives the path by which a descriptor was opened. */
    public static native int pathOf(int fd, byte[][] result);

    /** Gives the path of the nth mount, and returns 1 if it is read-only. */
    public static native int mount(int n, byte[][] result);

    /** Fills memory from a file, and keeps the two alike until {@link #unmap}. */
    public static int map(int fd, long address, int length, long offset, boolean writable) {
        int result = tryMap(fd, address, length, offset, writable);
        if (result != -EMFILE) return result;
        CleanerFactoryPatch.releaseGarbage();
        return tryMap(fd, address, length, offset, writable);
    }

    private static native int tryMap(int fd, long address, int length, long offset, boolean writable);

    /** A failure to write the mapping back is reported when the run ends. */
    public static native int unmap(long address);

    /** Brings files up to date with their mappings. */
    public static native int writeBack();

    public static native String strerror(int errno);

    public static byte[] encode(String path) {
        return path.getBytes(UTF_8.INSTANCE);
    }

    public static String decode(byte[] path) {
        return new String(path, UTF_8.INSTANCE);
    }

    /** Splits what {@link #list} gave. */
    public static String[] names(byte[] list) {
        return list.length == 0 ? new String[0] : decode(list).split("/");
    }

    /** Returns a result, unless it is an error. */
    public static long check(long result) throws IOException {
        if (result < 0) throw new IOException(strerror((int) -result));
        return result;
    }

    public static long[] fstat(int fd) throws IOException {
        long[] stat = new long[STAT_LENGTH];
        check(fstat(fd, stat));
        return stat;
    }
}
