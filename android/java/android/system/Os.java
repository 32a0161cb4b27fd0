package android.system;

import static android.system.OsConstants.*;

import android.internal.AppProcess;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotLinkException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;

/** Linux's calls on paths, on open files and on the process, in terms of the program's own file system. */
public final class Os {

    private interface Call<T> {
        T make() throws IOException;
    }

    private static final int PAGE = 4096;
    private static final int SECTOR = 512;
    private static final int TICKS_PER_SECOND = 100;

    /** The errors that the file system gives. Its exceptions hold these texts. */
    private static final Map<Integer, String> ERRORS = Map.ofEntries(
        Map.entry(EPERM, "Operation not permitted"),
        Map.entry(ENOENT, "No such file or directory"),
        Map.entry(EIO, "I/O error"),
        Map.entry(EBADF, "Bad file descriptor"),
        Map.entry(EACCES, "Permission denied"),
        Map.entry(EEXIST, "File exists"),
        Map.entry(EXDEV, "Cross-device link"),
        Map.entry(ENOTDIR, "Not a directory"),
        Map.entry(EISDIR, "Is a directory"),
        Map.entry(EINVAL, "Invalid argument"),
        Map.entry(EMFILE, "Too many open files"),
        Map.entry(ENOSPC, "No space left on device"),
        Map.entry(ESPIPE, "Illegal seek"),
        Map.entry(EROFS, "Read-only file system"),
        Map.entry(ENAMETOOLONG, "File name too long"),
        Map.entry(ENOTEMPTY, "Directory not empty"),
        Map.entry(ELOOP, "Too many levels of symbolic links")
    );

    private Os() {}

    private static <T> T call(String function, Call<T> call) throws ErrnoException {
        try {
            return call.make();
        } catch (IOException e) {
            throw new ErrnoException(function, errnoOf(e), e);
        }
    }

    private static int errnoOf(IOException e) {
        if (e instanceof NoSuchFileException) return ENOENT;
        if (e instanceof AccessDeniedException) return EACCES;
        if (e instanceof FileAlreadyExistsException) return EEXIST;
        if (e instanceof DirectoryNotEmptyException) return ENOTEMPTY;
        if (e instanceof NotLinkException) return EINVAL;
        if (e instanceof AtomicMoveNotSupportedException) return EXDEV;
        for (Map.Entry<Integer, String> error : ERRORS.entrySet()) {
            if (String.valueOf(e.getMessage()).contains(error.getValue())) return error.getKey();
        }
        return EIO;
    }

    public static String strerror(int errno) {
        return ERRORS.getOrDefault(errno, "Unknown error " + errno);
    }

    public static StructStat stat(String path) throws ErrnoException {
        return call("stat", () -> describe(path));
    }

    public static StructStat lstat(String path) throws ErrnoException {
        return call("lstat", () -> describe(path, LinkOption.NOFOLLOW_LINKS));
    }

    private static StructStat describe(String path, LinkOption... options) throws IOException {
        Map<String, Object> facts = Files.readAttributes(Path.of(path), "unix:*", options);
        ToLongFunction<String> fact = name ->
            facts.get(name) instanceof FileTime time
                ? time.to(TimeUnit.SECONDS)
                : ((Number) facts.get(name)).longValue();
        long size = fact.applyAsLong("size");
        return new StructStat(
            fact.applyAsLong("dev"),
            fact.applyAsLong("ino"),
            (int) fact.applyAsLong("mode"),
            fact.applyAsLong("nlink"),
            getuid(),
            getgid(),
            fact.applyAsLong("rdev"),
            size,
            fact.applyAsLong("lastAccessTime"),
            fact.applyAsLong("lastModifiedTime"),
            fact.applyAsLong("ctime"),
            PAGE,
            Math.ceilDiv(size, SECTOR)
        );
    }

    public static boolean access(String path, int mode) throws ErrnoException {
        File file = new File(path);
        if (!file.exists()) throw new ErrnoException("access", ENOENT);
        int allowed = (file.canRead() ? R_OK : 0) | (file.canWrite() ? W_OK : 0) | (file.canExecute() ? X_OK : 0);
        if ((mode & ~allowed) != 0) throw new ErrnoException("access", EACCES);
        return true;
    }

    public static void chmod(String path, int mode) throws ErrnoException {
        call("chmod", () -> Files.setAttribute(Path.of(path), "unix:mode", mode));
    }

    public static void mkdir(String path, int mode) throws ErrnoException {
        call("mkdir", () -> Files.createDirectory(Path.of(path)));
        chmod(path, mode & S_IRWXU); // An app's umask keeps its files to itself.
    }

    public static void remove(String path) throws ErrnoException {
        if (!call("remove", () -> Files.deleteIfExists(Path.of(path)))) throw new ErrnoException("remove", ENOENT);
    }

    public static void rename(String from, String to) throws ErrnoException {
        call("rename", () -> Files.move(Path.of(from), Path.of(to), StandardCopyOption.ATOMIC_MOVE));
    }

    public static void link(String existing, String path) throws ErrnoException {
        call("link", () -> Files.createLink(Path.of(path), Path.of(existing)));
    }

    public static void symlink(String target, String path) throws ErrnoException {
        call("symlink", () -> Files.createSymbolicLink(Path.of(path), Path.of(target)));
    }

    public static String readlink(String path) throws ErrnoException {
        return call("readlink", () -> Files.readSymbolicLink(Path.of(path)).toString());
    }

    public static int read(FileDescriptor file, byte[] bytes, int offset, int count)
        throws ErrnoException, InterruptedIOException {
        return call("read", () -> Math.max(0, new FileInputStream(file).read(bytes, offset, count)));
    }

    public static int write(FileDescriptor file, byte[] bytes, int offset, int count)
        throws ErrnoException, InterruptedIOException {
        return call("write", () -> {
            new FileOutputStream(file).write(bytes, offset, count);
            return count;
        });
    }

    public static long lseek(FileDescriptor file, long offset, int whence) throws ErrnoException {
        return call("lseek", () -> {
            FileChannel channel = new FileInputStream(file).getChannel();
            long position =
                offset + (whence == SEEK_END ? channel.size() : whence == SEEK_CUR ? channel.position() : 0);
            if (position < 0) throw new IOException(strerror(EINVAL));
            return channel.position(position).position();
        });
    }

    public static void fsync(FileDescriptor file) throws ErrnoException {
        call("fsync", () -> {
            file.sync();
            return null;
        });
    }

    public static void fdatasync(FileDescriptor file) throws ErrnoException {
        fsync(file);
    }

    public static void close(FileDescriptor file) throws ErrnoException {
        if (!file.valid()) throw new ErrnoException("close", EBADF);
        call("close", () -> {
            new FileInputStream(file).close();
            return null;
        });
    }

    public static String getenv(String name) {
        return System.getenv(name);
    }

    public static String[] environ() {
        return System.getenv()
            .entrySet()
            .stream()
            .map(Object::toString)
            .toArray(String[]::new);
    }

    public static int getpid() {
        return AppProcess.PID;
    }

    public static int gettid() {
        return android.os.Process.myTid();
    }

    public static int getuid() {
        return AppProcess.UID;
    }

    public static int geteuid() {
        return AppProcess.UID;
    }

    public static int getgid() {
        return AppProcess.UID;
    }

    public static int getegid() {
        return AppProcess.UID;
    }

    public static long sysconf(int name) {
        return switch (name) {
            case _SC_CLK_TCK -> TICKS_PER_SECOND;
            case _SC_PAGESIZE, _SC_PAGE_SIZE -> PAGE;
            case _SC_NPROCESSORS_CONF, _SC_NPROCESSORS_ONLN -> Runtime.getRuntime().availableProcessors();
            default -> throw new UnsupportedOperationException(
                "dextab's Android framework lacks sysconf(" + name + ")"
            );
        };
    }

    public static StructUtsname uname() {
        return new StructUtsname(
            "Linux",
            "localhost",
            System.getProperty("os.version"),
            "#1",
            System.getProperty("os.arch")
        );
    }

    /** The file system cannot set room aside. */
    public static void posix_fallocate(FileDescriptor file, long offset, long length) throws ErrnoException {
        throw new ErrnoException("posix_fallocate", OsConstants.EOPNOTSUPP);
    }
}
