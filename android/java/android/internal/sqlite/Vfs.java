package android.internal.sqlite;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The files of one connection. They are opened through java.io, so SQLite reaches exactly what the program can.
 * Each method returns one of SQLite's result codes.
 *
 * <p>A browser keeps a file only when it is synced or closed. So, whatever PRAGMA synchronous says, all that has been
 * written is synced when a transaction ends, and before a journal is cut or deleted.
 */
final class Vfs {

    static final int OPEN_READONLY = 0x1;
    static final int OPEN_READWRITE = 0x2;
    static final int OPEN_CREATE = 0x4;
    private static final int OPEN_DELETEONCLOSE = 0x8;
    private static final int OPEN_MAIN_DB = 0x100;
    private static final int ACCESS_EXISTS = 0;

    private final Sqlite3 sqlite;
    /** By the address of their sqlite3_file. A database comes before its journal. */
    private final Map<Integer, OpenFile> files = new LinkedHashMap<>();

    Vfs(Sqlite3 sqlite) {
        this.sqlite = sqlite;
    }

    OpenFile at(int address) {
        return files.get(address);
    }

    int fullPath(String name, int room, int out) {
        try {
            byte[] path = (new File(name).getCanonicalPath() + '\0').getBytes(StandardCharsets.UTF_8);
            if (path.length > room) return ResultCodes.CANTOPEN;
            sqlite.putBytes(out, path, path.length);
            return ResultCodes.OK;
        } catch (IOException e) {
            return ResultCodes.CANTOPEN;
        }
    }

    int access(String name, int flags, int out) {
        File file = new File(name);
        boolean passes = flags == ACCESS_EXISTS ? file.length() > 0 : file.canRead() && file.canWrite();
        sqlite.putInt(out, passes ? 1 : 0);
        return ResultCodes.OK;
    }

    int delete(String name) {
        File file = new File(name);
        int synced = syncAll();
        if (synced != ResultCodes.OK || file.delete()) return synced;
        return file.exists() ? ResultCodes.IOERR_DELETE : ResultCodes.IOERR_DELETE_NOENT;
    }

    /** A file with no name is temporary. One that cannot be written is opened for reading. */
    int open(String name, int address, int flags, int flagsOut) {
        try {
            File file = name == null ? File.createTempFile("sqlite", null, new File("/tmp")) : new File(name);
            if (file.exists() ? !file.isFile() : (flags & OPEN_CREATE) == 0) return ResultCodes.CANTOPEN;
            boolean writable = (flags & OPEN_READWRITE) != 0 && (file.canWrite() || !file.exists());
            files.put(address, new OpenFile(sqlite, file, writable, (flags & OPEN_MAIN_DB) != 0));
            if ((flags & OPEN_DELETEONCLOSE) != 0) file.delete();
            if (flagsOut != 0) sqlite.putInt(
                flagsOut,
                writable ? flags : (flags & ~(OPEN_READWRITE | OPEN_CREATE)) | OPEN_READONLY
            );
            return ResultCodes.OK;
        } catch (IOException e) {
            return ResultCodes.CANTOPEN;
        }
    }

    /** The file itself is not synced first, since cutting it may be how a full disk is recovered from. */
    int truncate(int address, long size) {
        int synced = syncAllBut(at(address));
        return synced != ResultCodes.OK ? synced : at(address).truncate(size);
    }

    int unlock(int address, int level) {
        int synced = syncAll();
        at(address).unlock(level);
        return synced;
    }

    int lockWal(int address, int first, int count, int flags) {
        WalIndex index = at(address).walIndex();
        if ((flags & WalIndex.UNLOCK) == 0) return index.lock(first, count, (flags & WalIndex.EXCLUSIVE) != 0);
        int synced = syncAll();
        index.unlock(first, count);
        return synced;
    }

    private int syncAll() {
        return syncAllBut(null);
    }

    private int syncAllBut(OpenFile spared) {
        for (OpenFile file : files.values()) {
            int synced = file == spared ? ResultCodes.OK : file.sync();
            if (synced != ResultCodes.OK) return synced;
        }
        return ResultCodes.OK;
    }

    int close(int address) {
        return files.remove(address).close();
    }

    /** Lets go of every file and lock without SQLite's help. To the next connection that looks like a crash. */
    void abandon() {
        for (int address : List.copyOf(files.keySet())) close(address);
    }
}
