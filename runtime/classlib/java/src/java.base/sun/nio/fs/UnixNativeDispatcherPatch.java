package sun.nio.fs;

import static jdk.internal.dextab.Posix.OWNER;
import static jdk.internal.dextab.Posix.OWNER_NAME;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.ref.CleanerFactory;

/** Hands paths over as arrays, where the JDK copies them to native memory. */
@Patch("sun.nio.fs.UnixNativeDispatcher")
final class UnixNativeDispatcherPatch {

    @Shadow
    private static final int SUPPORTS_OPENAT = 1 << 1,
        SUPPORTS_XATTR = 1 << 3;

    private static final int BLOCK_SIZE = 4096;

    /** The names that each open folder has yet to give, by its descriptor. */
    private static final Map<Long, Iterator<String>> listings = new ConcurrentHashMap<>();

    static int check(int result) throws UnixException {
        if (result < 0) throw new UnixException(-result);
        return result;
    }

    private static byte[] bytes(UnixPath path) {
        return path.getByteArrayForSysCalls();
    }

    private static byte[] pathOf(int fd) throws UnixException {
        byte[][] result = new byte[1][];
        check(Posix.pathOf(fd, result));
        return result[0];
    }

    private static byte[] pathIn(int directory, byte[] name) throws UnixException {
        if (directory == UnixConstants.AT_FDCWD || (name.length > 0 && name[0] == '/')) {
            return name;
        }
        return Posix.encode(Posix.decode(pathOf(directory)) + "/" + Posix.decode(name));
    }

    @Replace
    private static int init() {
        return SUPPORTS_OPENAT | SUPPORTS_XATTR;
    }

    @Replace
    static byte[] getcwd() throws UnixException {
        byte[][] result = new byte[1][];
        check(Posix.realpath(new byte[] { '.' }, result));
        return result[0];
    }

    private static int open(byte[] path, int flags, int mode) throws UnixException {
        // Linux numbers this one flag differently from one processor to another.
        int noFollow = (flags & UnixConstants.O_NOFOLLOW) != 0 ? Posix.O_NOFOLLOW : 0;
        return check(Posix.open(path, (flags & ~UnixConstants.O_NOFOLLOW) | noFollow, mode));
    }

    @Replace
    static int open(UnixPath path, int flags, int mode) throws UnixException {
        return open(bytes(path), flags, mode);
    }

    @Replace
    static int openat(int directory, byte[] name, int flags, int mode) throws UnixException {
        return open(pathIn(directory, name), flags, mode);
    }

    /** The JDK duplicates only the descriptors of folders. */
    @Replace
    static int dup(int fd) throws UnixException {
        return open(pathOf(fd), Posix.O_RDONLY, 0);
    }

    @Replace
    private static void close0(int fd) {
        Posix.close(fd);
    }

    @Replace
    static void link(UnixPath existing, UnixPath path) throws UnixException {
        check(Posix.change(Posix.LINK, bytes(path), bytes(existing), 0));
    }

    @Replace
    static void symlink(byte[] target, UnixPath path) throws UnixException {
        check(Posix.change(Posix.SYMLINK, bytes(path), target, 0));
    }

    private static void remove(byte[] path, boolean directory) throws UnixException {
        long[] stat = new long[Posix.STAT_LENGTH];
        check(Posix.stat(path, false, stat));
        if (((stat[Posix.MODE] & Posix.S_IFMT) == Posix.S_IFDIR) != directory) {
            throw new UnixException(directory ? UnixConstants.ENOTDIR : UnixConstants.EISDIR);
        }
        check(Posix.change(Posix.REMOVE, path, null, 0));
    }

    @Replace
    static void unlink(UnixPath path) throws UnixException {
        remove(bytes(path), false);
    }

    @Replace
    static void rmdir(UnixPath path) throws UnixException {
        remove(bytes(path), true);
    }

    @Replace
    static void unlinkat(int directory, byte[] name, int flag) throws UnixException {
        remove(pathIn(directory, name), flag == UnixConstants.AT_REMOVEDIR);
    }

    @Replace
    static void mknod(UnixPath path, int mode, long device) throws UnixException {
        throw new UnixException("dextab makes no special files");
    }

    @Replace
    static void rename(UnixPath from, UnixPath to) throws UnixException {
        check(Posix.change(Posix.RENAME, bytes(to), bytes(from), 0));
    }

    @Replace
    static void renameat(int fromDirectory, byte[] from, int toDirectory, byte[] to) throws UnixException {
        check(Posix.change(Posix.RENAME, pathIn(toDirectory, to), pathIn(fromDirectory, from), 0));
    }

    @Replace
    static void mkdir(UnixPath path, int mode) throws UnixException {
        check(Posix.change(Posix.MKDIR, bytes(path), null, mode));
    }

    @Replace
    static byte[] readlink(UnixPath path) throws UnixException {
        byte[][] result = new byte[1][];
        check(Posix.readlink(bytes(path), result));
        return result[0];
    }

    @Replace
    static byte[] realpath(UnixPath path) throws UnixException {
        byte[][] result = new byte[1][];
        check(Posix.realpath(bytes(path), result));
        return result[0];
    }

    private static void stat(byte[] path, boolean follow, UnixFileAttributes attributes) throws UnixException {
        long[] stat = new long[Posix.STAT_LENGTH];
        check(Posix.stat(path, follow, stat));
        ((UnixFileAttributesPatch) (Object) attributes).fill(stat);
    }

    @Replace
    static void stat(UnixPath path, UnixFileAttributes attributes) throws UnixException {
        stat(bytes(path), true, attributes);
    }

    @Replace
    static void lstat(UnixPath path, UnixFileAttributes attributes) throws UnixException {
        stat(bytes(path), false, attributes);
    }

    @Replace
    static void fstatat(int directory, byte[] name, int flag, UnixFileAttributes attributes) throws UnixException {
        stat(pathIn(directory, name), flag != UnixConstants.AT_SYMLINK_NOFOLLOW, attributes);
    }

    @Replace
    static void fstat(int fd, UnixFileAttributes attributes) throws UnixException {
        long[] stat = new long[Posix.STAT_LENGTH];
        check(Posix.fstat(fd, stat));
        ((UnixFileAttributesPatch) (Object) attributes).fill(stat);
    }

    /** Returns zero, or the number of an error. */
    @Replace
    static int stat2(UnixPath path, UnixFileAttributes attributes) {
        long[] stat = new long[Posix.STAT_LENGTH];
        int result = Posix.stat(bytes(path), true, stat);
        ((UnixFileAttributesPatch) (Object) attributes).fill(stat);
        return -result;
    }

    /** Returns zero, or the number of an error. */
    @Replace
    static int access(UnixPath path, int mode) {
        return -Posix.access(bytes(path), mode);
    }

    @Replace
    static void chown(UnixPath path, int user, int group) throws UnixException {
        check(Posix.access(bytes(path), 0));
        fchown(-1, user, group);
    }

    @Replace
    static void lchown(UnixPath path, int user, int group) throws UnixException {
        check(Posix.stat(bytes(path), false, new long[Posix.STAT_LENGTH]));
        fchown(-1, user, group);
    }

    @Replace
    static void fchown(int fd, int user, int group) throws UnixException {
        if ((user != -1 && user != OWNER) || (group != -1 && group != OWNER)) throw new UnixException(Posix.EPERM);
    }

    @Replace
    static void chmod(UnixPath path, int mode) throws UnixException {
        check(Posix.change(Posix.CHMOD, bytes(path), null, mode));
    }

    @Replace
    static void fchmod(int fd, int mode) throws UnixException {
        check(Posix.change(Posix.CHMOD, pathOf(fd), null, mode));
    }

    @Replace
    static void fchmodat(int directory, UnixPath path, int mode, int flag) throws UnixException {
        check(Posix.change(Posix.CHMOD, pathIn(directory, path.asByteArray()), null, mode));
    }

    @Replace
    static boolean fchmodatNoFollowSupported() {
        return false;
    }

    /** The JDK asks for a link's own times this way. A link has none here. */
    @Replace
    static void utimensat(int directory, UnixPath path, long accessed, long modified, int flag) throws UnixException {
        if (flag == UnixConstants.AT_SYMLINK_NOFOLLOW) {
            throw new UnixException(Posix.ENOTSUP);
        }
        check(Posix.setTimes(pathIn(directory, bytes(path)), accessed, modified, 1));
    }

    @Replace
    static void futimens(int fd, long accessed, long modified) throws UnixException {
        check(Posix.setTimes(pathOf(fd), accessed, modified, 1));
    }

    @Replace
    static long opendir(UnixPath path) throws UnixException {
        int fd = open(path, Posix.O_RDONLY, 0);
        try {
            return fdopendir(fd);
        } catch (UnixException e) {
            Posix.close(fd);
            throw e;
        }
    }

    @Replace
    static long fdopendir(int fd) throws UnixException {
        byte[][] list = new byte[1][];
        check(Posix.list(pathOf(fd), list));
        listings.put((long) fd, Arrays.asList(Posix.names(list[0])).iterator());
        return fd;
    }

    /** Closes an open folder, and a second descriptor for it, if they are still open when their stream is garbage. */
    static void closeWhenUnreachable(Object stream, long directory, int fd) {
        Iterator<String> names = listings.get(directory);
        CleanerFactory.cleaner().register(stream, () -> {
            if (listings.remove(directory, names)) {
                Posix.close((int) directory);
                Posix.close(fd);
            }
        });
    }

    @Replace
    static byte[] readdir(long directory) {
        Iterator<String> names = listings.get(directory);
        return names.hasNext() ? Posix.encode(names.next()) : null;
    }

    @Replace
    static void closedir(long directory) throws UnixException {
        listings.remove(directory);
        check(Posix.close((int) directory));
    }

    @Replace
    static byte[] getpwuid(int id) throws UnixException {
        if (id != OWNER) throw new UnixException(UnixConstants.ENOENT);
        return Posix.encode(OWNER_NAME);
    }

    @Replace
    static byte[] getgrgid(int id) throws UnixException {
        return getpwuid(id);
    }

    @Replace
    static int getpwnam(String name) {
        return name.equals(OWNER_NAME) ? OWNER : -1;
    }

    @Replace
    static int getgrnam(String name) {
        return getpwnam(name);
    }

    @Replace
    static void statvfs(UnixPath path, UnixFileStoreAttributes attributes) throws UnixException {
        long[] space = new long[2];
        check(Posix.space(bytes(path), space));
        var store = (UnixFileStoreAttributesPatch) (Object) attributes;
        store.f_frsize = BLOCK_SIZE;
        store.f_blocks = space[0] / BLOCK_SIZE;
        store.f_bfree = store.f_bavail = space[1] / BLOCK_SIZE;
    }

    @Replace
    static byte[] strerror(int errno) {
        return Posix.encode(Posix.strerror(errno));
    }

    // No file has extended attributes, and none can be given any.

    @Replace
    static int flistxattr(int fd, long address, int size) {
        return 0;
    }

    @Replace
    static int fgetxattr(int fd, byte[] name, long address, int size) throws UnixException {
        throw new UnixException(UnixConstants.XATTR_NOT_FOUND);
    }

    @Replace
    static void fsetxattr(int fd, byte[] name, long address, int size) throws UnixException {
        throw new UnixException(Posix.ENOTSUP);
    }

    @Replace
    static void fremovexattr(int fd, byte[] name) throws UnixException {
        throw new UnixException(Posix.ENOTSUP);
    }
}
