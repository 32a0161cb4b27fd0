package android.internal.sqlite;

import android.os.CancellationSignal;
import android.util.Log;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** The collations and functions, written in Java, that one connection has been given. SQLite knows each by a handle. */
final class Callbacks {

    /** An aggregate function's work on one group of rows. */
    private static final class Group {

        BinaryOperator<String> function;
        String result;
    }

    private final Sqlite3 sqlite;
    private final Map<Integer, Object> handles = new HashMap<>();
    private int lastHandle;
    /** It belongs to the statement that is running, and may be null. */
    CancellationSignal signal;

    Callbacks(Sqlite3 sqlite) {
        this.sqlite = sqlite;
    }

    int hold(Object callback) {
        lastHandle++;
        handles.put(lastHandle, callback);
        return lastHandle;
    }

    void release(int handle) {
        handles.remove(handle);
    }

    @SuppressWarnings("unchecked")
    private <T> T held(int handle) {
        return (T) handles.get(handle);
    }

    boolean isCanceled() {
        return signal != null && signal.isCanceled();
    }

    int compare(int handle, String left, String right) {
        Comparator<String> collation = held(handle);
        return collation.compare(left, right);
    }

    /** A function of full-text search is held as its name. */
    void apply(int context, int handle, int count, int arguments) {
        if (handles.get(handle) instanceof String name) {
            sqlite.search.call(name, context, SqlValues.read(sqlite, count, arguments));
            return;
        }
        UnaryOperator<String> function = held(handle);
        try {
            SqlValues.give(sqlite, context, function.apply(textOf(sqlite.getInt(arguments))));
        } catch (RuntimeException e) {
            fail(context, "scalar", e);
        }
    }

    /** SQLite keeps an int for each group at the address state. It is 0 at first, and then the group's handle. */
    void accumulate(int context, int state, int handle, int argument) {
        if (state == 0) {
            sqlite.sqlite3_result_error_nomem(context);
        } else if (sqlite.getInt(state) == 0) {
            Group group = new Group();
            group.function = held(handle);
            group.result = textOf(argument);
            sqlite.putInt(state, hold(group));
        } else {
            Group group = held(sqlite.getInt(state));
            try {
                group.result = group.function.apply(group.result, textOf(argument));
            } catch (RuntimeException e) {
                fail(context, "aggregate", e);
            }
        }
    }

    void finish(int context, int state) {
        if (state != 0 && handles.remove(sqlite.getInt(state)) instanceof Group group) SqlValues.give(
            sqlite,
            context,
            group.result
        );
    }

    private String textOf(int value) {
        int address = sqlite.sqlite3_value_text(value);
        return address == 0 ? null : sqlite.getText(address, sqlite.sqlite3_value_bytes(value));
    }

    private void fail(int context, String kind, RuntimeException cause) {
        String message = "Exception thrown by custom " + kind + " function";
        Log.e("SQLiteConnection", message, cause);
        SqlValues.fail(sqlite, context, message);
    }
}
