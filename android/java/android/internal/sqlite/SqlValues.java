package android.internal.sqlite;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The arguments that SQLite gives a function, and its result, as null, Long, Double, String or byte[]. */
final class SqlValues {

    // The types of values.
    static final int INTEGER = 1;
    static final int FLOAT = 2;
    static final int TEXT = 3;
    static final int BLOB = 4;

    private SqlValues() {}

    static List<Object> read(Sqlite3 sqlite, int count, int array) {
        List<Object> values = new ArrayList<>();
        for (int i = 0; i < count; i++) values.add(read(sqlite, sqlite.getInt(array + 4 * i)));
        return values;
    }

    private static Object read(Sqlite3 sqlite, int value) {
        return switch (sqlite.sqlite3_value_type(value)) {
            case INTEGER -> Long.valueOf(sqlite.sqlite3_value_int64(value));
            case FLOAT -> Double.valueOf(sqlite.sqlite3_value_double(value));
            case TEXT -> sqlite.getText(sqlite.sqlite3_value_text(value), sqlite.sqlite3_value_bytes(value));
            case BLOB -> sqlite.getBytes(sqlite.sqlite3_value_blob(value), sqlite.sqlite3_value_bytes(value));
            default -> null;
        };
    }

    static String text(Object value) {
        return value instanceof byte[] blob ? new String(blob, StandardCharsets.UTF_8) : value.toString();
    }

    static void give(Sqlite3 sqlite, int context, Object result) {
        if (result instanceof Long integer) sqlite.sqlite3_result_int64(context, integer);
        else if (result instanceof Double real) sqlite.sqlite3_result_double(context, real);
        else if (result != null) giveBytes(sqlite, context, result);
    }

    private static void giveBytes(Sqlite3 sqlite, int context, Object result) {
        byte[] bytes = result instanceof String text ? text.getBytes(StandardCharsets.UTF_8) : (byte[]) result;
        int address = sqlite.copyIn(bytes);
        if (address == 0) sqlite.sqlite3_result_error_nomem(context);
        else if (result instanceof String) sqlite.sqlite3_result_text_go(context, address, bytes.length);
        else sqlite.sqlite3_result_blob_go(context, address, bytes.length);
    }

    static void fail(Sqlite3 sqlite, int context, String message) {
        int address = sqlite.copyIn(message);
        sqlite.sqlite3_result_error(context, address, -1);
        sqlite.sqlite3_free(address);
    }
}
