package android.database.sqlite;

import android.database.Cursor;
import android.os.CancellationSignal;

/** Makes the cursor for a query, and needs to hear nothing of its life. It is not in the API, but a device has it. */
public final class SQLiteDirectCursorDriver implements SQLiteCursorDriver {

    private final SQLiteDatabase database;
    private final String sql;
    private final String editTable;
    private final CancellationSignal signal;
    private SQLiteQuery query;

    public SQLiteDirectCursorDriver(SQLiteDatabase database, String sql, String editTable, CancellationSignal signal) {
        this.database = database;
        this.sql = sql;
        this.editTable = editTable;
        this.signal = signal;
    }

    public Cursor query(SQLiteDatabase.CursorFactory factory, String[] arguments) {
        query = new SQLiteQuery(database, sql, signal);
        setBindArguments(arguments);
        return factory == null
            ? new SQLiteCursor(this, editTable, query)
            : factory.newCursor(database, this, editTable, query);
    }

    public void setBindArguments(String[] arguments) {
        query.bindAllArgsAsStrings(arguments);
    }

    public void cursorDeactivated() {}

    public void cursorRequeried(Cursor cursor) {}

    public void cursorClosed() {}

    @Override
    public String toString() {
        return "SQLiteDirectCursorDriver: " + sql;
    }
}
