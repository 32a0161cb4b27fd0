package android.internal.sqlite;

import android.internal.wasm.Memory;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;

/** A database, journal or log that one connection has open. A method that returns an int gives a result code. */
final class OpenFile {

    static final int SECTOR_BYTES = 4096;
    static final int POWERSAFE_OVERWRITE = 0x1000;

    private final Sqlite3 sqlite;
    private final RandomAccessFile file;
    /** Only a database has locks. */
    private final FileLocks locks;
    private WalIndex walIndex;
    private int level = FileLocks.NONE;
    private boolean isUnsynced;
    private byte[] buffer = new byte[0];

    OpenFile(Sqlite3 sqlite, File path, boolean writable, boolean isDatabase) throws IOException {
        this.sqlite = sqlite;
        file = new RandomAccessFile(path, writable ? "rw" : "r");
        locks = isDatabase ? FileLocks.join(path) : null;
    }

    int read(int to, int count, long offset) {
        if (buffer.length < count) buffer = new byte[count];
        try {
            file.seek(offset);
            int done = 0;
            while (done < count) {
                int more = file.read(buffer, done, count - done);
                if (more < 0) break;
                done += more;
            }
            sqlite.putBytes(to, buffer, done);
            if (done == count) return ResultCodes.OK;
            Memory.fill(to + done, 0, count - done, sqlite.memory);
            return ResultCodes.IOERR_SHORT_READ;
        } catch (IOException e) {
            return ResultCodes.IOERR_READ;
        }
    }

    int write(int from, int count, long offset) {
        isUnsynced = true;
        try {
            file.seek(offset);
            file.write(sqlite.getBytes(from, count));
            return ResultCodes.OK;
        } catch (IOException e) {
            return "No space left on device".equals(e.getMessage()) ? ResultCodes.FULL : ResultCodes.IOERR_WRITE;
        }
    }

    int truncate(long size) {
        isUnsynced = true;
        try {
            file.setLength(size);
            return ResultCodes.OK;
        } catch (IOException e) {
            return ResultCodes.IOERR_TRUNCATE;
        }
    }

    int sync() {
        try {
            if (isUnsynced) file.getFD().sync();
            isUnsynced = false;
            return ResultCodes.OK;
        } catch (IOException e) {
            return ResultCodes.IOERR_FSYNC;
        }
    }

    int size(int out) {
        try {
            sqlite.putLong(out, file.length());
            return ResultCodes.OK;
        } catch (IOException e) {
            return ResultCodes.IOERR_FSTAT;
        }
    }

    int lock(int wanted) {
        level = locks == null ? wanted : locks.raise(this, level, wanted);
        return level >= wanted ? ResultCodes.OK : ResultCodes.BUSY;
    }

    void unlock(int wanted) {
        if (locks != null && level > wanted) locks.lower(this, wanted);
        level = Math.min(level, wanted);
    }

    int checkReserved(int out) {
        sqlite.putInt(out, locks != null && locks.hasWriter() ? 1 : 0);
        return ResultCodes.OK;
    }

    WalIndex walIndex() {
        if (walIndex == null) walIndex = new WalIndex(sqlite, locks.walIndex);
        return walIndex;
    }

    int closeWalIndex() {
        if (walIndex != null) walIndex.unmap();
        walIndex = null;
        return ResultCodes.OK;
    }

    int close() {
        if (walIndex != null) walIndex.leave();
        unlock(FileLocks.NONE);
        if (locks != null) locks.leave();
        try {
            file.close();
            return ResultCodes.OK;
        } catch (IOException e) {
            return ResultCodes.IOERR_CLOSE;
        }
    }
}
