package android.database.sqlite;

import android.content.ContentValues;
import android.database.Cursor;
import android.database.DatabaseErrorHandler;
import android.database.DatabaseUtils;
import android.database.DefaultDatabaseErrorHandler;
import android.database.SQLException;
import android.internal.sqlite.Connections;
import android.internal.sqlite.Settings;
import android.internal.sqlite.Statement;
import android.internal.sqlite.StatementKind;
import android.internal.sqlite.Transactions;
import android.os.CancellationSignal;
import android.text.TextUtils;
import android.util.Log;
import android.util.Pair;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The API's face of a database. The work is done in android.internal.sqlite. */
public final class SQLiteDatabase extends SQLiteClosable {

    public static final int CONFLICT_NONE = 0;
    public static final int CONFLICT_ROLLBACK = 1;
    public static final int CONFLICT_ABORT = 2;
    public static final int CONFLICT_FAIL = 3;
    public static final int CONFLICT_IGNORE = 4;
    public static final int CONFLICT_REPLACE = 5;

    public static final int OPEN_READWRITE = 0;
    public static final int OPEN_READONLY = 1;
    public static final int NO_LOCALIZED_COLLATORS = 0x10;
    public static final int CREATE_IF_NECESSARY = 0x10000000;
    public static final int ENABLE_WRITE_AHEAD_LOGGING = 0x20000000;

    public static final int MAX_SQL_CACHE_SIZE = 100;
    public static final int SQLITE_MAX_LIKE_PATTERN_LENGTH = 50000;

    public static final String JOURNAL_MODE_DELETE = "DELETE";
    public static final String JOURNAL_MODE_MEMORY = "MEMORY";
    public static final String JOURNAL_MODE_OFF = "OFF";
    public static final String JOURNAL_MODE_PERSIST = "PERSIST";
    public static final String JOURNAL_MODE_TRUNCATE = "TRUNCATE";
    public static final String JOURNAL_MODE_WAL = "WAL";
    public static final String SYNC_MODE_EXTRA = "EXTRA";
    public static final String SYNC_MODE_FULL = "FULL";
    public static final String SYNC_MODE_NORMAL = "NORMAL";
    public static final String SYNC_MODE_OFF = "OFF";

    private static final String TAG = "SQLiteDatabase";
    private static final String LIST_DATABASES = "PRAGMA database_list";

    public interface CursorFactory {
        Cursor newCursor(SQLiteDatabase db, SQLiteCursorDriver driver, String editTable, SQLiteQuery query);
    }

    private final CursorFactory cursorFactory;
    private final DatabaseErrorHandler errorHandler;
    private final Settings settings;
    /** It is null unless the database is open. */
    private volatile Connections connections;
    private Transactions transactions;
    private boolean hasAttached;

    private SQLiteDatabase(String path, OpenParams params) {
        if (path == null) throw new IllegalArgumentException("path must not be null.");
        cursorFactory = params.getCursorFactory();
        errorHandler = Objects.requireNonNullElseGet(params.getErrorHandler(), DefaultDatabaseErrorHandler::new);
        settings = new Settings(path, params.getOpenFlags());
        settings.journalMode = params.getJournalMode();
        settings.syncMode = params.getSynchronousMode();
    }

    // Opening and closing.

    static SQLiteDatabase open(String path, OpenParams params) {
        SQLiteDatabase db = new SQLiteDatabase(path, params);
        try {
            db.connections = new Connections(db.settings);
        } catch (SQLiteDatabaseCorruptException e) {
            db.errorHandler.onCorruption(db);
            db.connections = new Connections(db.settings);
        }
        db.transactions = new Transactions(db.connections);
        return db;
    }

    public static SQLiteDatabase openDatabase(File path, OpenParams params) {
        return open(path.getPath(), params);
    }

    public static SQLiteDatabase openDatabase(String path, CursorFactory factory, int flags) {
        return openDatabase(path, factory, flags, null);
    }

    public static SQLiteDatabase openDatabase(
        String path,
        CursorFactory factory,
        int flags,
        DatabaseErrorHandler errorHandler
    ) {
        return open(
            path,
            new OpenParams.Builder().setCursorFactory(factory).setOpenFlags(flags).setErrorHandler(errorHandler).build()
        );
    }

    public static SQLiteDatabase openOrCreateDatabase(File file, CursorFactory factory) {
        return openOrCreateDatabase(file.getPath(), factory);
    }

    public static SQLiteDatabase openOrCreateDatabase(String path, CursorFactory factory) {
        return openOrCreateDatabase(path, factory, null);
    }

    public static SQLiteDatabase openOrCreateDatabase(
        String path,
        CursorFactory factory,
        DatabaseErrorHandler errorHandler
    ) {
        return openDatabase(path, factory, CREATE_IF_NECESSARY, errorHandler);
    }

    public static SQLiteDatabase create(CursorFactory factory) {
        return openOrCreateDatabase(Settings.IN_MEMORY, factory);
    }

    public static SQLiteDatabase createInMemory(OpenParams params) {
        return open(Settings.IN_MEMORY, new OpenParams.Builder(params).addOpenFlags(CREATE_IF_NECESSARY).build());
    }

    public static boolean deleteDatabase(File file) {
        if (file == null) throw new IllegalArgumentException("file must not be null");
        boolean hasDeleted = false;
        for (String suffix : List.of("", "-journal", "-shm", "-wal")) hasDeleted |= new File(file + suffix).delete();
        String superJournal = file.getName() + "-mj";
        File[] others = file
            .getAbsoluteFile()
            .getParentFile()
            .listFiles((folder, name) -> name.startsWith(superJournal));
        for (File other : others == null ? new File[0] : others) hasDeleted |= other.delete();
        return hasDeleted;
    }

    /** No connection keeps memory that another could use. */
    public static int releaseMemory() {
        return 0;
    }

    public boolean isOpen() {
        return connections != null;
    }

    @Override
    protected void onAllReferencesReleased() {
        Connections closing = connections;
        connections = null;
        if (closing != null) closing.close();
    }

    @Override
    protected void finalize() {
        onAllReferencesReleased();
    }

    private Connections connections() {
        Connections open = connections;
        if (open == null) throw new IllegalStateException("attempt to re-open an already-closed object: " + this);
        return open;
    }

    Transactions transactions() {
        connections();
        return transactions;
    }

    /** Keeps the database open while something is done with it. */
    private void holding(Runnable work) {
        acquireReference();
        try {
            work.run();
        } finally {
            releaseReference();
        }
    }

    <T> T use(
        String sql,
        Object[] arguments,
        boolean onlyReads,
        CancellationSignal signal,
        Function<Statement, T> action
    ) {
        acquireReference();
        try {
            return connections().use(sql, arguments, onlyReads, signal, action);
        } catch (SQLiteDatabaseCorruptException e) {
            reportCorruption(sql);
            throw e;
        } finally {
            releaseReference();
        }
    }

    /** The handler asks what is attached, which must not bring it here again. */
    private void reportCorruption(String sql) {
        if (!sql.equals(LIST_DATABASES)) errorHandler.onCorruption(this);
    }

    // Transactions.

    private void begin(String how, SQLiteTransactionListener listener) {
        holding(() -> transactions().begin(isReadOnly() ? Transactions.DEFERRED : how, listener));
    }

    public void beginTransaction() {
        begin(Transactions.EXCLUSIVE, null);
    }

    public void beginTransactionNonExclusive() {
        begin(Transactions.IMMEDIATE, null);
    }

    public void beginTransactionWithListener(SQLiteTransactionListener listener) {
        begin(Transactions.EXCLUSIVE, listener);
    }

    public void beginTransactionWithListenerNonExclusive(SQLiteTransactionListener listener) {
        begin(Transactions.IMMEDIATE, listener);
    }

    public void setTransactionSuccessful() {
        transactions().markSuccessful();
    }

    public void endTransaction() {
        holding(() -> transactions().end());
    }

    public boolean inTransaction() {
        return transactions().isOpen();
    }

    public boolean isDbLockedByCurrentThread() {
        return connections().isHeldByCurrentThread();
    }

    public boolean isDbLockedByOtherThreads() {
        return false;
    }

    public boolean yieldIfContended() {
        return transactions().canYield() && yieldIfContendedSafely();
    }

    public boolean yieldIfContendedSafely() {
        return yieldIfContendedSafely(0);
    }

    public boolean yieldIfContendedSafely(long sleepMillis) {
        acquireReference();
        try {
            return transactions().yieldIfContended(sleepMillis);
        } finally {
            releaseReference();
        }
    }

    // Statements.

    public SQLiteStatement compileStatement(String sql) throws SQLException {
        return new SQLiteStatement(this, sql, null);
    }

    public void validateSql(String sql, CancellationSignal signal) {
        use(sql, null, true, signal, Statement::parameterCount);
    }

    public void execSQL(String sql) throws SQLException {
        execSQL(sql, new Object[0]);
    }

    public void execSQL(String sql, Object[] arguments) throws SQLException {
        if (arguments == null) throw new IllegalArgumentException("Empty bindArgs");
        SQLiteStatement statement = new SQLiteStatement(this, sql, arguments);
        if (statement.kind == StatementKind.ATTACH && !hasAttached) {
            disableWriteAheadLogging(); // A reader would not have what is attached.
            hasAttached = true;
        }
        statement.execute();
        if (statement.kind == StatementKind.DDL) connections().retireReaders();
    }

    public void execPerConnectionSQL(String sql, Object[] arguments) throws SQLException {
        Objects.requireNonNull(sql);
        Object[] kept = arguments == null ? new Object[0] : arguments.clone();
        holding(() -> connections().addExtra(connection -> connection.execute(sql, kept)));
    }

    public void setCustomScalarFunction(String name, UnaryOperator<String> function) throws SQLiteException {
        Objects.requireNonNull(name);
        Objects.requireNonNull(function);
        holding(() -> connections().addExtra(connection -> connection.defineScalar(name, function)));
    }

    public void setCustomAggregateFunction(String name, BinaryOperator<String> function) throws SQLiteException {
        Objects.requireNonNull(name);
        Objects.requireNonNull(function);
        holding(() -> connections().addExtra(connection -> connection.defineAggregate(name, function)));
    }

    public long insert(String table, String nullColumn, ContentValues values) {
        return insertOrLog(table, nullColumn, values, CONFLICT_NONE);
    }

    public long replace(String table, String nullColumn, ContentValues values) {
        return insertOrLog(table, nullColumn, values, CONFLICT_REPLACE);
    }

    private long insertOrLog(String table, String nullColumn, ContentValues values, int onConflict) {
        try {
            return insertWithOnConflict(table, nullColumn, values, onConflict);
        } catch (SQLException e) {
            Log.e(TAG, "Error inserting " + values, e);
            return -1;
        }
    }

    public long insertOrThrow(String table, String nullColumn, ContentValues values) throws SQLException {
        return insertWithOnConflict(table, nullColumn, values, CONFLICT_NONE);
    }

    public long replaceOrThrow(String table, String nullColumn, ContentValues values) throws SQLException {
        return insertWithOnConflict(table, nullColumn, values, CONFLICT_REPLACE);
    }

    public long insertWithOnConflict(String table, String nullColumn, ContentValues values, int onConflict) {
        return Writes.insert(this, table, nullColumn, values, onConflict);
    }

    public int update(String table, ContentValues values, String where, String[] arguments) {
        return updateWithOnConflict(table, values, where, arguments, CONFLICT_NONE);
    }

    public int updateWithOnConflict(
        String table,
        ContentValues values,
        String where,
        String[] arguments,
        int onConflict
    ) {
        return Writes.update(this, table, values, where, arguments, onConflict);
    }

    public int delete(String table, String where, String[] arguments) {
        return Writes.delete(this, table, where, arguments);
    }

    // Queries.

    public Cursor rawQuery(String sql, String[] arguments) {
        return rawQuery(sql, arguments, null);
    }

    public Cursor rawQuery(String sql, String[] arguments, CancellationSignal signal) {
        return rawQueryWithFactory(null, sql, arguments, null, signal);
    }

    public Cursor rawQueryWithFactory(CursorFactory factory, String sql, String[] arguments, String editTable) {
        return rawQueryWithFactory(factory, sql, arguments, editTable, null);
    }

    public Cursor rawQueryWithFactory(
        CursorFactory factory,
        String sql,
        String[] arguments,
        String editTable,
        CancellationSignal signal
    ) {
        return new SQLiteDirectCursorDriver(this, sql, editTable, signal).query(
            factory == null ? cursorFactory : factory,
            arguments
        );
    }

    public Cursor query(
        String table,
        String[] columns,
        String where,
        String[] arguments,
        String groupBy,
        String having,
        String orderBy
    ) {
        return query(table, columns, where, arguments, groupBy, having, orderBy, null);
    }

    public Cursor query(
        String table,
        String[] columns,
        String where,
        String[] arguments,
        String groupBy,
        String having,
        String orderBy,
        String limit
    ) {
        return query(false, table, columns, where, arguments, groupBy, having, orderBy, limit);
    }

    public Cursor query(
        boolean distinct,
        String table,
        String[] columns,
        String where,
        String[] arguments,
        String groupBy,
        String having,
        String orderBy,
        String limit
    ) {
        return query(distinct, table, columns, where, arguments, groupBy, having, orderBy, limit, null);
    }

    public Cursor query(
        boolean distinct,
        String table,
        String[] columns,
        String where,
        String[] arguments,
        String groupBy,
        String having,
        String orderBy,
        String limit,
        CancellationSignal signal
    ) {
        return queryWithFactory(
            null,
            distinct,
            table,
            columns,
            where,
            arguments,
            groupBy,
            having,
            orderBy,
            limit,
            signal
        );
    }

    public Cursor queryWithFactory(
        CursorFactory factory,
        boolean distinct,
        String table,
        String[] columns,
        String where,
        String[] arguments,
        String groupBy,
        String having,
        String orderBy,
        String limit
    ) {
        return queryWithFactory(
            factory,
            distinct,
            table,
            columns,
            where,
            arguments,
            groupBy,
            having,
            orderBy,
            limit,
            null
        );
    }

    public Cursor queryWithFactory(
        CursorFactory factory,
        boolean distinct,
        String table,
        String[] columns,
        String where,
        String[] arguments,
        String groupBy,
        String having,
        String orderBy,
        String limit,
        CancellationSignal signal
    ) {
        String sql = SQLiteQueryBuilder.buildQueryString(
            distinct,
            table,
            columns,
            where,
            groupBy,
            having,
            orderBy,
            limit
        );
        return rawQueryWithFactory(factory, sql, arguments, findEditTable(table), signal);
    }

    /** Returns the first of a list of tables. */
    public static String findEditTable(String tables) {
        if (TextUtils.isEmpty(tables)) throw new IllegalStateException("Invalid tables");
        int end = 1;
        while (end < tables.length() && tables.charAt(end) != ' ' && tables.charAt(end) != ',') end++;
        return tables.substring(0, end);
    }

    // Properties.

    private long pragma(String text) {
        return DatabaseUtils.longForQuery(this, "PRAGMA " + text, null);
    }

    public String getPath() {
        return settings.path;
    }

    public boolean isReadOnly() {
        return settings.has(OPEN_READONLY);
    }

    public int getVersion() {
        return (int) pragma("user_version");
    }

    public void setVersion(int version) {
        execSQL("PRAGMA user_version = " + version);
    }

    public boolean needUpgrade(int newVersion) {
        return newVersion > getVersion();
    }

    public long getPageSize() {
        return pragma("page_size");
    }

    public void setPageSize(long bytes) {
        execSQL("PRAGMA page_size = " + bytes);
    }

    public long getMaximumSize() {
        return pragma("max_page_count") * getPageSize();
    }

    public long setMaximumSize(long bytes) {
        long pageSize = getPageSize();
        long pages = -Math.floorDiv(-bytes, pageSize);
        return pragma("max_page_count = " + pages) * pageSize;
    }

    public List<Pair<String, String>> getAttachedDbs() {
        if (!isOpen()) return null;
        List<Pair<String, String>> databases = new ArrayList<>();
        if (!hasAttached) {
            databases.add(new Pair<>("main", getPath()));
            return databases;
        }
        try (Cursor list = rawQuery(LIST_DATABASES, null)) {
            while (list.moveToNext()) databases.add(new Pair<>(list.getString(1), list.getString(2)));
        }
        return databases;
    }

    public boolean isDatabaseIntegrityOk() {
        return DatabaseUtils.stringForQuery(this, "PRAGMA integrity_check(1)", null).equals("ok");
    }

    public void setLocale(Locale locale) {
        if (locale == null) throw new IllegalArgumentException("locale must not be null.");
        holding(() ->
            connections().change(primary -> {
                settings.locale = locale;
                settings.applyLocale(primary, true);
            })
        );
    }

    public void setMaxSqlCacheSize(int size) {
        if (size < 0 || size > MAX_SQL_CACHE_SIZE) throw new IllegalStateException(
            "expected value between 0 and " + MAX_SQL_CACHE_SIZE
        );
        settings.cacheSize = size;
        holding(() -> connections().change(settings::applyOptions));
    }

    public void setForeignKeyConstraintsEnabled(boolean enable) {
        if (transactions().isOpenAnywhere() && enable != settings.hasForeignKeys) refuse(
            "Foreign Key Constraints cannot be enabled or disabled"
        );
        holding(() ->
            connections().change(primary -> {
                settings.hasForeignKeys = enable;
                settings.applyOptions(primary);
            })
        );
    }

    public boolean isWriteAheadLoggingEnabled() {
        connections();
        return settings.has(ENABLE_WRITE_AHEAD_LOGGING);
    }

    public boolean enableWriteAheadLogging() {
        if (isWriteAheadLoggingEnabled()) return true;
        if (isReadOnly() || settings.isInMemory() || hasAttached) return false;
        toggleWriteAheadLogging();
        return true;
    }

    public void disableWriteAheadLogging() {
        if (isWriteAheadLoggingEnabled()) toggleWriteAheadLogging();
    }

    private void toggleWriteAheadLogging() {
        if (transactions().isOpenAnywhere()) refuse("Write Ahead Logging (WAL) mode cannot be enabled or disabled");
        holding(() ->
            connections().change(primary -> {
                settings.flags ^= ENABLE_WRITE_AHEAD_LOGGING;
                if (!isReadOnly()) settings.applyJournalMode(primary);
            })
        );
    }

    private static void refuse(String what) {
        throw new IllegalStateException(
            what +
                " while there are transactions in progress.  " +
                "Finish all transactions and release all active database connections first."
        );
    }

    // Android documents these as doing nothing.

    public void setLockingEnabled(boolean enabled) {}

    public Map<String, String> getSyncedTables() {
        return new HashMap<>();
    }

    public void markTableSyncable(String table, String deletedTable) {}

    public void markTableSyncable(String table, String foreignKey, String updateTable) {}

    @Override
    public String toString() {
        return "SQLiteDatabase: " + getPath();
    }

    /** The lookaside and the idle time are advice, which is kept but not followed. */
    public static final class OpenParams {

        private final Builder values;

        private OpenParams(Builder values) {
            this.values = values;
        }

        public int getOpenFlags() {
            return values.flags;
        }

        public CursorFactory getCursorFactory() {
            return values.factory;
        }

        public DatabaseErrorHandler getErrorHandler() {
            return values.errorHandler;
        }

        public int getLookasideSlotSize() {
            return values.slotSize;
        }

        public int getLookasideSlotCount() {
            return values.slotCount;
        }

        public long getIdleConnectionTimeout() {
            return values.idleMillis;
        }

        public String getJournalMode() {
            return values.journalMode;
        }

        public String getSynchronousMode() {
            return values.syncMode;
        }

        public static final class Builder {

            private int flags;
            private CursorFactory factory;
            private DatabaseErrorHandler errorHandler;
            private int slotSize = -1;
            private int slotCount = -1;
            private long idleMillis = -1;
            private String journalMode;
            private String syncMode;

            public Builder() {}

            public Builder(OpenParams params) {
                this(params.values);
            }

            private Builder(Builder other) {
                flags = other.flags;
                factory = other.factory;
                errorHandler = other.errorHandler;
                slotSize = other.slotSize;
                slotCount = other.slotCount;
                idleMillis = other.idleMillis;
                journalMode = other.journalMode;
                syncMode = other.syncMode;
            }

            public OpenParams build() {
                return new OpenParams(new Builder(this));
            }

            public Builder addOpenFlags(int more) {
                return setOpenFlags(flags | more);
            }

            public Builder removeOpenFlags(int unwanted) {
                return setOpenFlags(flags & ~unwanted);
            }

            public Builder setOpenFlags(int flags) {
                this.flags = flags;
                return this;
            }

            public Builder setCursorFactory(CursorFactory factory) {
                this.factory = factory;
                return this;
            }

            public Builder setErrorHandler(DatabaseErrorHandler handler) {
                errorHandler = handler;
                return this;
            }

            public Builder setJournalMode(String mode) {
                journalMode = Objects.requireNonNull(mode);
                return this;
            }

            public Builder setSynchronousMode(String mode) {
                syncMode = Objects.requireNonNull(mode);
                return this;
            }

            public Builder setIdleConnectionTimeout(long millis) {
                if (millis < 0) throw new IllegalArgumentException("idle connection timeout cannot be negative");
                idleMillis = millis;
                return this;
            }

            public Builder setLookasideConfig(int size, int count) {
                if (size < 0 || count < 0 || (size == 0) != (count == 0)) throw new IllegalArgumentException(
                    "Invalid configuration: " + size + ", " + count
                );
                slotSize = size;
                slotCount = count;
                return this;
            }
        }
    }
}
