package android.database.sqlite;

import android.content.Context;
import android.database.DatabaseErrorHandler;
import android.database.sqlite.SQLiteDatabase.CursorFactory;
import android.database.sqlite.SQLiteDatabase.OpenParams;
import android.util.Log;
import java.util.Objects;

public abstract class SQLiteOpenHelper implements AutoCloseable {

    private final Context context;
    private final String name;
    private final int version;
    private OpenParams.Builder params;
    private SQLiteDatabase database;
    private boolean isOpening;

    public SQLiteOpenHelper(Context context, String name, CursorFactory factory, int version) {
        this(context, name, factory, version, null);
    }

    public SQLiteOpenHelper(
        Context context,
        String name,
        CursorFactory factory,
        int version,
        DatabaseErrorHandler errorHandler
    ) {
        this(
            context,
            name,
            version,
            new OpenParams.Builder().setCursorFactory(factory).setErrorHandler(errorHandler).build()
        );
    }

    public SQLiteOpenHelper(Context context, String name, int version, OpenParams params) {
        if (version < 1) throw new IllegalArgumentException("Version must be >= 1, was " + version);
        this.context = context;
        this.name = name;
        this.version = version;
        this.params = new OpenParams.Builder(params);
    }

    public abstract void onCreate(SQLiteDatabase db);

    public abstract void onUpgrade(SQLiteDatabase db, int oldVersion, int newVersion);

    public void onConfigure(SQLiteDatabase db) {}

    public void onOpen(SQLiteDatabase db) {}

    public void onDowngrade(SQLiteDatabase db, int oldVersion, int newVersion) {
        throw new SQLiteException("Can't downgrade database from version " + oldVersion + " to " + newVersion);
    }

    public String getDatabaseName() {
        return name;
    }

    private boolean isOpen() {
        return database != null && database.isOpen();
    }

    private void requireClosed(String what) {
        if (isOpen()) throw new IllegalStateException(what + " cannot be changed after opening the database");
    }

    public synchronized void setOpenParams(OpenParams params) {
        Objects.requireNonNull(params);
        requireClosed("OpenParams");
        this.params = new OpenParams.Builder(params);
    }

    public synchronized void setLookasideConfig(int slotSize, int slotCount) {
        requireClosed("Lookaside memory config");
        params.setLookasideConfig(slotSize, slotCount);
    }

    public synchronized void setIdleConnectionTimeout(long millis) {
        requireClosed("Connection timeout setting");
        params.setIdleConnectionTimeout(millis);
    }

    public synchronized void setWriteAheadLoggingEnabled(boolean enabled) {
        if (enabled) {
            if (isOpen()) database.enableWriteAheadLogging();
            params.addOpenFlags(SQLiteDatabase.ENABLE_WRITE_AHEAD_LOGGING);
        } else {
            if (isOpen()) database.disableWriteAheadLogging();
            params.removeOpenFlags(SQLiteDatabase.ENABLE_WRITE_AHEAD_LOGGING);
        }
    }

    public SQLiteDatabase getWritableDatabase() {
        return get(true);
    }

    public SQLiteDatabase getReadableDatabase() {
        return get(false);
    }

    private synchronized SQLiteDatabase get(boolean mustBeWritable) {
        if (isOpen() && !(mustBeWritable && database.isReadOnly())) return database;
        if (isOpening) throw new IllegalStateException("getDatabase called recursively");
        SQLiteDatabase opened = open(mustBeWritable);
        isOpening = true;
        try {
            onConfigure(opened);
            migrate(opened);
            onOpen(opened);
            if (isOpen()) database.close();
            database = opened;
            return opened;
        } finally {
            isOpening = false;
            if (database != opened) opened.close();
        }
    }

    private SQLiteDatabase open(boolean mustBeWritable) {
        if (name == null) return SQLiteDatabase.createInMemory(params.build());
        String path = context.getDatabasePath(name).getPath();
        OpenParams.Builder how = new OpenParams.Builder(params.build());
        try {
            return SQLiteDatabase.open(path, how.addOpenFlags(SQLiteDatabase.CREATE_IF_NECESSARY).build());
        } catch (SQLiteException e) {
            if (mustBeWritable) throw e;
            Log.e("SQLiteOpenHelper", "Couldn't open " + name + " for writing (will try read-only):", e);
            return SQLiteDatabase.open(path, how.addOpenFlags(SQLiteDatabase.OPEN_READONLY).build());
        }
    }

    private void migrate(SQLiteDatabase db) {
        int found = db.getVersion();
        if (found == version) return;
        if (db.isReadOnly()) throw new SQLiteException(
            "Can't upgrade read-only database from version " + found + " to " + version + ": " + name
        );
        db.beginTransaction();
        try {
            if (found == 0) onCreate(db);
            else if (found < version) onUpgrade(db, found, version);
            else onDowngrade(db, found, version);
            db.setVersion(version);
            db.setTransactionSuccessful();
        } finally {
            db.endTransaction();
        }
    }

    public synchronized void close() {
        if (isOpening) throw new IllegalStateException("Closed during initialization");
        if (isOpen()) database.close();
        database = null;
    }
}
