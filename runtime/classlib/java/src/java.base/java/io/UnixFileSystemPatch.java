package java.io;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;

@Patch("java.io.UnixFileSystem")
final class UnixFileSystemPatch {

    /** Reads the field, since a subclass of File may override getPath. */
    private static byte[] pathOf(File file) {
        return Posix.encode(((FilePatch) (Object) file).path);
    }

    /** Returns zeros for a file that cannot be reached. */
    private static long[] stat(File file) {
        long[] stat = new long[Posix.STAT_LENGTH];
        Posix.stat(pathOf(file), true, stat);
        return stat;
    }

    /** Resolves the links in as much of the path as exists, and the dots in the rest. */
    @Replace
    private String canonicalize0(String path) {
        byte[][] real = new byte[1][];
        int end = path.length();
        while (end > 0 && Posix.realpath(Posix.encode(path.substring(0, end)), real) < 0) {
            end = Math.max(path.lastIndexOf('/', end - 1), 0);
        }
        StringBuilder result = new StringBuilder(end == 0 || real[0].length == 1 ? "" : Posix.decode(real[0]));
        for (String name : path.substring(end).split("/")) {
            if (name.equals("..")) {
                result.setLength(Math.max(result.lastIndexOf("/"), 0));
            } else if (!name.isEmpty() && !name.equals(".")) {
                result.append('/').append(name);
            }
        }
        return result.isEmpty() ? "/" : result.toString();
    }

    @Replace
    private int getBooleanAttributes0(File file) {
        long type = stat(file)[Posix.MODE] & Posix.S_IFMT;
        return (
            (type != 0 ? FileSystem.BA_EXISTS : 0) |
            (type == Posix.S_IFREG ? FileSystem.BA_REGULAR : 0) |
            (type == Posix.S_IFDIR ? FileSystem.BA_DIRECTORY : 0)
        );
    }

    @Replace
    private boolean checkAccess0(File file, int access) {
        return Posix.access(pathOf(file), access) == 0;
    }

    @Replace
    private long getLastModifiedTime0(File file) {
        long[] stat = stat(file);
        return stat[Posix.MODIFIED] * 1000 + stat[Posix.MODIFIED + 1] / 1_000_000;
    }

    @Replace
    private long getLength0(File file) {
        return stat(file)[Posix.SIZE];
    }

    @Replace
    private boolean setPermission0(File file, int access, boolean enable, boolean ownerOnly) {
        int mode = (int) stat(file)[Posix.MODE],
            bits = access * (ownerOnly ? 0100 : 0111);
        return Posix.change(Posix.CHMOD, pathOf(file), null, enable ? mode | bits : mode & ~bits) == 0;
    }

    @Replace
    private boolean setReadOnly0(File file) {
        return setPermission0(file, FileSystem.ACCESS_WRITE, false, false);
    }

    @Replace
    private boolean createFileExclusively0(String path) throws IOException {
        int fd = Posix.open(Posix.encode(path), Posix.O_RDWR | Posix.O_CREAT | Posix.O_EXCL, 0666);
        if (fd == -Posix.EEXIST) return false;
        Posix.close((int) Posix.check(fd));
        return true;
    }

    @Replace
    private boolean delete0(File file) {
        return Posix.change(Posix.REMOVE, pathOf(file), null, 0) == 0;
    }

    @Replace
    private String[] list0(File file) {
        byte[][] list = new byte[1][];
        return Posix.list(pathOf(file), list) < 0 ? null : Posix.names(list[0]);
    }

    @Replace
    private boolean createDirectory0(File file) {
        return Posix.change(Posix.MKDIR, pathOf(file), null, 0777) == 0;
    }

    @Replace
    private boolean rename0(File from, File to) {
        return Posix.change(Posix.RENAME, pathOf(to), pathOf(from), 0) == 0;
    }

    @Replace
    private boolean setLastModifiedTime0(File file, long millis) {
        return Posix.setTimes(pathOf(file), Posix.UNCHANGED, millis, 1_000_000) == 0;
    }

    @Replace
    private long getSpace0(File file, int kind) {
        long[] space = new long[2];
        Posix.space(pathOf(file), space);
        return space[kind == FileSystem.SPACE_TOTAL ? 0 : 1];
    }

    @Replace
    private long getNameMax0(String path) {
        return Posix.NAME_MAX;
    }
}
