package android.internal.sqlite;

import android.database.sqlite.SQLiteAbortException;
import android.database.sqlite.SQLiteAccessPermException;
import android.database.sqlite.SQLiteBindOrColumnIndexOutOfRangeException;
import android.database.sqlite.SQLiteBlobTooBigException;
import android.database.sqlite.SQLiteCantOpenDatabaseException;
import android.database.sqlite.SQLiteConstraintException;
import android.database.sqlite.SQLiteDatabaseCorruptException;
import android.database.sqlite.SQLiteDatabaseLockedException;
import android.database.sqlite.SQLiteDatatypeMismatchException;
import android.database.sqlite.SQLiteDiskIOException;
import android.database.sqlite.SQLiteException;
import android.database.sqlite.SQLiteFullException;
import android.database.sqlite.SQLiteMisuseException;
import android.database.sqlite.SQLiteOutOfMemoryException;
import android.database.sqlite.SQLiteReadOnlyDatabaseException;
import android.database.sqlite.SQLiteTableLockedException;
import android.os.OperationCanceledException;

/** SQLite's result codes, and the exceptions that Android makes of them. An extended code adds a detail, times 256. */
final class ResultCodes {

    static final int OK = 0;
    static final int ERROR = 1;
    static final int PERM = 3;
    static final int ABORT = 4;
    static final int BUSY = 5;
    static final int LOCKED = 6;
    static final int NOMEM = 7;
    static final int READONLY = 8;
    static final int INTERRUPT = 9;
    static final int IOERR = 10;
    static final int CORRUPT = 11;
    static final int NOTFOUND = 12;
    static final int FULL = 13;
    static final int CANTOPEN = 14;
    static final int TOOBIG = 18;
    static final int CONSTRAINT = 19;
    static final int MISMATCH = 20;
    static final int MISUSE = 21;
    static final int RANGE = 25;
    static final int NOTADB = 26;
    static final int ROW = 100;
    static final int DONE = 101;

    static final int IOERR_READ = IOERR + 256;
    static final int IOERR_SHORT_READ = IOERR + 2 * 256;
    static final int IOERR_WRITE = IOERR + 3 * 256;
    static final int IOERR_FSYNC = IOERR + 4 * 256;
    static final int IOERR_TRUNCATE = IOERR + 6 * 256;
    static final int IOERR_FSTAT = IOERR + 7 * 256;
    static final int IOERR_DELETE = IOERR + 10 * 256;
    static final int IOERR_CLOSE = IOERR + 16 * 256;
    static final int IOERR_DELETE_NOENT = IOERR + 23 * 256;

    /** Each row has the name of a code, and then those of its details. */
    private static final String[] NAMES = {
        "OK",
        "ERROR MISSING_COLLSEQ RETRY SNAPSHOT",
        "INTERNAL",
        "PERM",
        "ABORT - ROLLBACK",
        "BUSY RECOVERY SNAPSHOT TIMEOUT",
        "LOCKED SHAREDCACHE VTAB",
        "NOMEM",
        "READONLY RECOVERY CANTLOCK ROLLBACK DBMOVED",
        "INTERRUPT",
        "IOERR READ SHORT_READ WRITE FSYNC DIR_FSYNC TRUNCATE FSTAT UNLOCK RDLOCK DELETE",
        "CORRUPT VTAB SEQUENCE INDEX",
        "NOTFOUND",
        "FULL",
        "CANTOPEN NOTEMPDIR ISDIR FULLPATH",
        "PROTOCOL",
        "EMPTY",
        "SCHEMA",
        "TOOBIG",
        "CONSTRAINT CHECK COMMITHOOK FOREIGNKEY FUNCTION NOTNULL PRIMARYKEY TRIGGER UNIQUE VTAB ROWID PINNED DATATYPE",
        "MISMATCH",
        "MISUSE",
        "NOLFS",
        "AUTH",
        "FORMAT",
        "RANGE",
        "NOTADB"
    };

    private ResultCodes() {}

    private static String name(int code) {
        String[] names = NAMES[code & 0xff].split(" ");
        int detail = code >> 8;
        return "SQLITE_" + names[0] + (detail > 0 && detail < names.length ? "_" + names[detail] : "");
    }

    /** The context, which may be null, says what was being done. */
    static RuntimeException exception(int code, String cause, String context) {
        String message = cause + " (code " + code + " " + name(code) + ")" + (context == null ? "" : ": " + context);
        return switch (code & 0xff) {
            case PERM -> new SQLiteAccessPermException(message);
            case ABORT -> new SQLiteAbortException(message);
            case BUSY -> new SQLiteDatabaseLockedException(message);
            case LOCKED -> new SQLiteTableLockedException(message);
            case NOMEM -> new SQLiteOutOfMemoryException(message);
            case READONLY -> new SQLiteReadOnlyDatabaseException(message);
            case INTERRUPT -> new OperationCanceledException(message);
            case IOERR -> new SQLiteDiskIOException(message);
            case CORRUPT, NOTADB -> new SQLiteDatabaseCorruptException(message);
            case FULL -> new SQLiteFullException(message);
            case CANTOPEN -> new SQLiteCantOpenDatabaseException(message);
            case TOOBIG -> new SQLiteBlobTooBigException(message);
            case CONSTRAINT -> new SQLiteConstraintException(message);
            case MISMATCH -> new SQLiteDatatypeMismatchException(message);
            case MISUSE -> new SQLiteMisuseException(message);
            case RANGE -> new SQLiteBindOrColumnIndexOutOfRangeException(message);
            default -> new SQLiteException(message);
        };
    }

    static RuntimeException outOfMemory() {
        return exception(NOMEM, "out of memory", null);
    }
}
