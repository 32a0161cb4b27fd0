package android.system;

import java.lang.reflect.Field;

/** The numbers of Linux for errors, files and limits. */
public final class OsConstants {

    public static final int EPERM = 1,
        ENOENT = 2,
        ESRCH = 3,
        EINTR = 4,
        EIO = 5,
        ENXIO = 6,
        E2BIG = 7,
        ENOEXEC = 8,
        EBADF = 9,
        ECHILD = 10,
        EAGAIN = 11,
        ENOMEM = 12,
        EACCES = 13,
        EFAULT = 14,
        EBUSY = 16,
        EEXIST = 17,
        EXDEV = 18,
        ENODEV = 19,
        ENOTDIR = 20,
        EISDIR = 21,
        EINVAL = 22,
        ENFILE = 23,
        EMFILE = 24,
        ENOTTY = 25,
        ETXTBSY = 26,
        EFBIG = 27,
        ENOSPC = 28,
        ESPIPE = 29,
        EROFS = 30,
        EMLINK = 31,
        EPIPE = 32,
        EDOM = 33,
        ERANGE = 34,
        EDEADLK = 35,
        ENAMETOOLONG = 36,
        ENOLCK = 37,
        ENOSYS = 38,
        ENOTEMPTY = 39,
        ELOOP = 40,
        ENOMSG = 42,
        EIDRM = 43,
        ENOSTR = 60,
        ENODATA = 61,
        ETIME = 62,
        ENOSR = 63,
        ENONET = 64,
        ENOLINK = 67,
        EPROTO = 71,
        EMULTIHOP = 72,
        EBADMSG = 74,
        EOVERFLOW = 75,
        EILSEQ = 84,
        ENOTSOCK = 88,
        EDESTADDRREQ = 89,
        EMSGSIZE = 90,
        EPROTOTYPE = 91,
        ENOPROTOOPT = 92,
        EPROTONOSUPPORT = 93,
        ENOTSUP = 95,
        EOPNOTSUPP = 95,
        EAFNOSUPPORT = 97,
        EADDRINUSE = 98,
        EADDRNOTAVAIL = 99,
        ENETDOWN = 100,
        ENETUNREACH = 101,
        ENETRESET = 102,
        ECONNABORTED = 103,
        ECONNRESET = 104,
        ENOBUFS = 105,
        EISCONN = 106,
        ENOTCONN = 107,
        ETIMEDOUT = 110,
        ECONNREFUSED = 111,
        EHOSTUNREACH = 113,
        EALREADY = 114,
        EINPROGRESS = 115,
        ESTALE = 116,
        EDQUOT = 122,
        ECANCELED = 125;

    public static final int S_IFSOCK = 0140000,
        S_IFLNK = 0120000,
        S_IFREG = 0100000,
        S_IFBLK = 060000,
        S_IFDIR = 040000,
        S_IFCHR = 020000,
        S_IFIFO = 010000,
        S_ISUID = 04000,
        S_ISGID = 02000,
        S_ISVTX = 01000,
        S_IRWXU = 0700,
        S_IRUSR = 0400,
        S_IWUSR = 0200,
        S_IXUSR = 0100,
        S_IRWXG = 070,
        S_IRGRP = 040,
        S_IWGRP = 020,
        S_IXGRP = 010,
        S_IRWXO = 07,
        S_IROTH = 04,
        S_IWOTH = 02,
        S_IXOTH = 01,
        S_IFMT = 0170000;

    public static final int F_OK = 0,
        X_OK = 1,
        W_OK = 2,
        R_OK = 4,
        SEEK_SET = 0,
        SEEK_CUR = 1,
        SEEK_END = 2,
        O_RDONLY = 0,
        O_WRONLY = 1,
        O_RDWR = 2,
        O_ACCMODE = 3,
        O_CREAT = 64,
        O_EXCL = 128,
        O_TRUNC = 512,
        O_APPEND = 1024,
        O_NONBLOCK = 2048,
        O_CLOEXEC = 524288;

    public static final int _SC_CLK_TCK = 6,
        _SC_PAGESIZE = 39,
        _SC_PAGE_SIZE = 40,
        _SC_NPROCESSORS_CONF = 96,
        _SC_NPROCESSORS_ONLN = 97;

    private OsConstants() {}

    public static boolean S_ISBLK(int mode) {
        return (mode & S_IFMT) == S_IFBLK;
    }

    public static boolean S_ISCHR(int mode) {
        return (mode & S_IFMT) == S_IFCHR;
    }

    public static boolean S_ISDIR(int mode) {
        return (mode & S_IFMT) == S_IFDIR;
    }

    public static boolean S_ISFIFO(int mode) {
        return (mode & S_IFMT) == S_IFIFO;
    }

    public static boolean S_ISLNK(int mode) {
        return (mode & S_IFMT) == S_IFLNK;
    }

    public static boolean S_ISREG(int mode) {
        return (mode & S_IFMT) == S_IFREG;
    }

    public static boolean S_ISSOCK(int mode) {
        return (mode & S_IFMT) == S_IFSOCK;
    }

    public static String errnoName(int errno) {
        for (Field constant : OsConstants.class.getFields()) {
            try {
                if (constant.getName().startsWith("E") && constant.getInt(null) == errno) return constant.getName();
            } catch (IllegalAccessException e) {
                throw new AssertionError(e);
            }
        }
        return null;
    }
}
