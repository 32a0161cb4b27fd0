package android.internal.sqlite;

import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteDatabaseLockedException;
import android.util.Log;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** How each connection to a database is to be set up. */
public final class Settings {

    public static final String IN_MEMORY = ":memory:";

    // These are as on a device.
    private static final int MAX_PAGES = (1 << 30) - 1;
    private static final int CHECKPOINT_PAGES = 100;
    private static final int JOURNAL_BYTES_KEPT = 512 << 10;

    public final String path;
    /** These are the flags of SQLiteDatabase.openDatabase. */
    public volatile int flags;
    public volatile Locale locale = Locale.getDefault();
    public volatile boolean hasForeignKeys;
    public volatile int cacheSize = 25;
    /** These two are null unless the app has chosen. */
    public String journalMode;
    public String syncMode;
    /** What the app wants done to each connection, such as to define a function. */
    final List<Consumer<Connection>> extras = new CopyOnWriteArrayList<>();

    public Settings(String path, int flags) {
        this.path = path;
        this.flags = flags;
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    public boolean isInMemory() {
        return path.equalsIgnoreCase(IN_MEMORY);
    }

    boolean allowsParallelReaders() {
        return has(SQLiteDatabase.ENABLE_WRITE_AHEAD_LOGGING) && !isInMemory();
    }

    /** Only the primary connection changes the file. */
    Connection connect(boolean isPrimary) {
        int mode = has(SQLiteDatabase.OPEN_READONLY) ? Vfs.OPEN_READONLY : Vfs.OPEN_READWRITE;
        if (mode == Vfs.OPEN_READWRITE && has(SQLiteDatabase.CREATE_IF_NECESSARY)) mode |= Vfs.OPEN_CREATE;
        Connection connection = new Connection(path, mode);
        try {
            if (mode != Vfs.OPEN_READONLY && connection.isReadOnly()) {
                throw ResultCodes.exception(
                    ResultCodes.OK,
                    "not an error",
                    "Could not open the database in read/write mode."
                );
            }
            connection.defineCollation("UNICODE", Collation.unicode());
            connection.execute("PRAGMA temp_store=MEMORY");
            applyOptions(connection);
            if (isPrimary && mode != Vfs.OPEN_READONLY) prepareFile(connection);
            applyLocale(connection, isPrimary);
            for (Consumer<Connection> extra : extras) extra.accept(connection);
            return connection;
        } catch (RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    private void prepareFile(Connection connection) {
        if (isInMemory()) return;
        if (new File(path).length() == 0) connection.execute("PRAGMA auto_vacuum=FULL");
        connection.execute("PRAGMA max_page_count=" + MAX_PAGES);
        connection.execute("PRAGMA wal_autocheckpoint=" + CHECKPOINT_PAGES);
        connection.execute("PRAGMA journal_size_limit=" + JOURNAL_BYTES_KEPT);
        applyJournalMode(connection);
    }

    public void applyOptions(Connection connection) {
        connection.setCacheSize(cacheSize);
        connection.execute("PRAGMA foreign_keys=" + hasForeignKeys);
    }

    public void applyJournalMode(Connection connection) {
        String mode = journalMode == null ? SQLiteDatabase.JOURNAL_MODE_TRUNCATE : journalMode;
        if (allowsParallelReaders()) mode = SQLiteDatabase.JOURNAL_MODE_WAL;
        try {
            connection.execute("PRAGMA journal_mode=" + mode);
        } catch (SQLiteDatabaseLockedException e) {
            Log.w(
                "SQLiteConnection",
                "Could not change the journal mode of " + path + " to " + mode + ": it is in use."
            );
        }
        connection.execute("PRAGMA synchronous=" + (syncMode == null ? SQLiteDatabase.SYNC_MODE_FULL : syncMode));
    }

    /** The table android_metadata names the locale by which the indexes were last sorted. */
    public void applyLocale(Connection connection, boolean isPrimary) {
        if (has(SQLiteDatabase.NO_LOCALIZED_COLLATORS)) return;
        connection.defineCollation("LOCALIZED", Collation.localized(locale));
        if (!isPrimary || has(SQLiteDatabase.OPEN_READONLY)) return;
        connection.execute("CREATE TABLE IF NOT EXISTS android_metadata (locale TEXT)");
        if (locale.toString().equals(connection.ask("SELECT max(locale) FROM android_metadata"))) return;
        connection.execute("SAVEPOINT locale"); // Unlike BEGIN, it can be within the app's transaction.
        try {
            connection.execute("DELETE FROM android_metadata");
            connection.execute("INSERT INTO android_metadata (locale) VALUES (?)", locale.toString());
            connection.execute("REINDEX LOCALIZED");
        } catch (RuntimeException e) {
            if (connection.isInTransaction()) connection.execute("ROLLBACK TO locale");
            throw e;
        } finally {
            if (connection.isInTransaction()) connection.execute("RELEASE locale");
        }
    }
}
