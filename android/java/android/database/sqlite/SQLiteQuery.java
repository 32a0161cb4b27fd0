package android.database.sqlite;

import android.database.CursorWindow;
import android.os.CancellationSignal;

public final class SQLiteQuery extends SQLiteProgram {

    private final CancellationSignal signal;

    SQLiteQuery(SQLiteDatabase database, String sql, CancellationSignal signal) {
        super(database, sql, null, signal);
        this.signal = signal;
    }

    /** See Statement.fill. */
    int fill(CursorWindow window, int start, int required, boolean counts) {
        window.acquireReference();
        try {
            return run(signal, 0, statement -> statement.fill(window, start, required, counts));
        } finally {
            window.releaseReference();
        }
    }

    @Override
    public String toString() {
        return "SQLiteQuery: " + sql;
    }
}
