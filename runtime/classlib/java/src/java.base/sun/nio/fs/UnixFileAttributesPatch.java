package sun.nio.fs;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Shadow;

@Patch("sun.nio.fs.UnixFileAttributes")
final class UnixFileAttributesPatch {

    @Shadow
    private int st_mode, st_nlink, st_uid, st_gid;

    @Shadow
    private long st_ino, st_dev, st_size;

    @Shadow
    private long st_atime_sec, st_atime_nsec, st_mtime_sec, st_mtime_nsec, st_ctime_sec, st_ctime_nsec;

    void fill(long[] stat) {
        st_mode = (int) stat[Posix.MODE];
        st_nlink = (int) stat[Posix.LINKS];
        st_uid = st_gid = Posix.OWNER;
        st_ino = stat[Posix.INODE];
        st_dev = stat[Posix.DEVICE];
        st_size = stat[Posix.SIZE];
        st_atime_sec = stat[Posix.ACCESSED];
        st_atime_nsec = stat[Posix.ACCESSED + 1];
        st_mtime_sec = st_ctime_sec = stat[Posix.MODIFIED];
        st_mtime_nsec = st_ctime_nsec = stat[Posix.MODIFIED + 1];
    }
}
