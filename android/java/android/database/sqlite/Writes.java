package android.database.sqlite;

import android.content.ContentValues;
import android.text.TextUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Makes the statements that insert, update and delete. */
final class Writes {

    /** By the values of SQLiteDatabase.CONFLICT_NONE and the rest. */
    private static final String[] ON_CONFLICT = {
        "",
        " OR ROLLBACK",
        " OR ABORT",
        " OR FAIL",
        " OR IGNORE",
        " OR REPLACE"
    };

    private Writes() {}

    /** SQL cannot insert a row without naming a column, so a row with no values has NULL in nullColumn. */
    static long insert(SQLiteDatabase db, String table, String nullColumn, ContentValues values, int onConflict) {
        List<Object> arguments = new ArrayList<>();
        String row = "(" + nullColumn + ") VALUES (NULL)";
        if (values != null && values.size() > 0) {
            String names = names(values, "", arguments);
            row = "(" + names + ") VALUES (" + String.join(",", Collections.nCopies(arguments.size(), "?")) + ")";
        }
        return new SQLiteStatement(
            db,
            "INSERT" + ON_CONFLICT[onConflict] + " INTO " + table + row,
            arguments.toArray()
        ).executeInsert();
    }

    static int update(
        SQLiteDatabase db,
        String table,
        ContentValues values,
        String where,
        String[] whereArguments,
        int onConflict
    ) {
        if (values == null || values.size() == 0) throw new IllegalArgumentException("Empty values");
        List<Object> arguments = new ArrayList<>();
        String sql =
            "UPDATE" + ON_CONFLICT[onConflict] + " " + table + " SET " + names(values, "=?", arguments) + clause(where);
        if (whereArguments != null) Collections.addAll(arguments, whereArguments);
        return new SQLiteStatement(db, sql, arguments.toArray()).executeUpdateDelete();
    }

    static int delete(SQLiteDatabase db, String table, String where, String[] arguments) {
        return new SQLiteStatement(db, "DELETE FROM " + table + clause(where), arguments).executeUpdateDelete();
    }

    private static String clause(String where) {
        return TextUtils.isEmpty(where) ? "" : " WHERE " + where;
    }

    /** Lists the names, each with a suffix, and adds the values to the arguments. */
    private static String names(ContentValues values, String suffix, List<Object> arguments) {
        StringJoiner names = new StringJoiner(",");
        for (Map.Entry<String, Object> value : values.valueSet()) {
            names.add(value.getKey() + suffix);
            arguments.add(value.getValue());
        }
        return names.toString();
    }
}
