package android.database;

import android.content.ContentValues;
import android.content.Context;
import android.content.OperationApplicationException;
import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteException;
import android.database.sqlite.SQLiteProgram;
import android.database.sqlite.SQLiteStatement;
import android.internal.sqlite.Collation;
import android.internal.sqlite.StatementKind;
import android.internal.sqlite.Values;
import android.os.Parcel;
import android.os.ParcelFileDescriptor;
import android.text.TextUtils;
import android.util.Log;
import java.io.FileNotFoundException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntConsumer;

public class DatabaseUtils {

    public static final int STATEMENT_SELECT = 1;
    public static final int STATEMENT_UPDATE = 2;
    public static final int STATEMENT_ATTACH = 3;
    public static final int STATEMENT_BEGIN = 4;
    public static final int STATEMENT_COMMIT = 5;
    public static final int STATEMENT_ABORT = 6;
    public static final int STATEMENT_PRAGMA = 7;
    public static final int STATEMENT_DDL = 8;
    public static final int STATEMENT_UNPREPARED = 9;
    public static final int STATEMENT_OTHER = 99;

    private static final Collation COLLATION = Collation.localized(Locale.getDefault());

    // SQL as text.

    public static int getSqlStatementType(String sql) {
        return StatementKind.of(sql).number;
    }

    public static String sqlEscapeString(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    public static void appendEscapedSQLString(StringBuilder sql, String text) {
        sql.append(sqlEscapeString(text));
    }

    public static final void appendValueToSql(StringBuilder sql, Object value) {
        if (value == null) sql.append("NULL");
        else if (value instanceof Boolean truth) sql.append(truth ? 1 : 0);
        else appendEscapedSQLString(sql, value.toString());
    }

    public static String concatenateWhere(String first, String second) {
        if (TextUtils.isEmpty(first)) return second;
        return TextUtils.isEmpty(second) ? first : "(" + first + ") AND (" + second + ")";
    }

    public static String[] appendSelectionArgs(String[] first, String[] more) {
        if (first == null || first.length == 0) return more;
        String[] all = Arrays.copyOf(first, first.length + more.length);
        System.arraycopy(more, 0, all, first.length, more.length);
        return all;
    }

    public static String getCollationKey(String name) {
        return new String(COLLATION.keyOf(name), StandardCharsets.ISO_8859_1);
    }

    public static String getHexCollationKey(String name) {
        return HexFormat.of().formatHex(COLLATION.keyOf(name));
    }

    // Running statements.

    public static void bindObjectToProgram(SQLiteProgram program, int index, Object value) {
        switch (Values.typeOf(value)) {
            case Cursor.FIELD_TYPE_NULL -> program.bindNull(index);
            case Cursor.FIELD_TYPE_INTEGER -> program.bindLong(index, ((Number) value).longValue());
            case Cursor.FIELD_TYPE_FLOAT -> program.bindDouble(index, ((Number) value).doubleValue());
            case Cursor.FIELD_TYPE_BLOB -> program.bindBlob(index, (byte[]) value);
            default -> {
                if (value instanceof Number number) program.bindLong(index, number.longValue());
                else if (value instanceof Boolean truth) program.bindLong(index, truth ? 1 : 0);
                else program.bindString(index, value.toString());
            }
        }
    }

    public static long queryNumEntries(SQLiteDatabase db, String table) {
        return queryNumEntries(db, table, null, null);
    }

    public static long queryNumEntries(SQLiteDatabase db, String table, String selection) {
        return queryNumEntries(db, table, selection, null);
    }

    public static long queryNumEntries(SQLiteDatabase db, String table, String selection, String[] arguments) {
        String where = TextUtils.isEmpty(selection) ? "" : " where " + selection;
        return longForQuery(db, "select count(*) from " + table + where, arguments);
    }

    public static long longForQuery(SQLiteDatabase db, String sql, String[] arguments) {
        try (SQLiteStatement statement = db.compileStatement(sql)) {
            return longForQuery(statement, arguments);
        }
    }

    public static long longForQuery(SQLiteStatement statement, String[] arguments) {
        statement.bindAllArgsAsStrings(arguments);
        return statement.simpleQueryForLong();
    }

    public static String stringForQuery(SQLiteDatabase db, String sql, String[] arguments) {
        try (SQLiteStatement statement = db.compileStatement(sql)) {
            return stringForQuery(statement, arguments);
        }
    }

    public static String stringForQuery(SQLiteStatement statement, String[] arguments) {
        statement.bindAllArgsAsStrings(arguments);
        return statement.simpleQueryForString();
    }

    public static ParcelFileDescriptor blobFileDescriptorForQuery(SQLiteDatabase db, String sql, String[] arguments) {
        try (SQLiteStatement statement = db.compileStatement(sql)) {
            return blobFileDescriptorForQuery(statement, arguments);
        }
    }

    public static ParcelFileDescriptor blobFileDescriptorForQuery(SQLiteStatement statement, String[] arguments) {
        statement.bindAllArgsAsStrings(arguments);
        return statement.simpleQueryForBlobFileDescriptor();
    }

    public static void createDbFromSqlStatements(Context context, String name, int version, String statements) {
        try (SQLiteDatabase db = context.openOrCreateDatabase(name, Context.MODE_PRIVATE, null)) {
            for (String sql : statements.split(";\n")) {
                if (!sql.isEmpty()) db.execSQL(sql);
            }
            db.setVersion(version);
        }
    }

    // Showing cursors.

    public static String dumpCursorToString(Cursor cursor) {
        StringBuilder text = new StringBuilder(">>>>> Dumping cursor " + cursor + "\n");
        if (cursor != null) {
            int before = cursor.getPosition();
            for (int row = 0; cursor.moveToPosition(row); row++) dumpCurrentRow(cursor, text);
            cursor.moveToPosition(before);
        }
        return text + "<<<<<\n";
    }

    public static String dumpCurrentRowToString(Cursor cursor) {
        StringBuilder text = new StringBuilder(cursor.getPosition() + " {\n");
        String[] names = cursor.getColumnNames();
        for (int column = 0; column < names.length; column++) text.append(
            "   " + names[column] + "=" + shown(cursor, column) + "\n"
        );
        return text + "}\n";
    }

    private static String shown(Cursor cursor, int column) {
        try {
            return cursor.getString(column);
        } catch (SQLiteException isBlob) {
            return "<unprintable>";
        }
    }

    public static void dumpCursor(Cursor cursor) {
        dumpCursor(cursor, System.out);
    }

    public static void dumpCursor(Cursor cursor, PrintStream out) {
        out.print(dumpCursorToString(cursor));
    }

    public static void dumpCursor(Cursor cursor, StringBuilder out) {
        out.append(dumpCursorToString(cursor));
    }

    public static void dumpCurrentRow(Cursor cursor) {
        dumpCurrentRow(cursor, System.out);
    }

    public static void dumpCurrentRow(Cursor cursor, PrintStream out) {
        out.print(dumpCurrentRowToString(cursor));
    }

    public static void dumpCurrentRow(Cursor cursor, StringBuilder out) {
        out.append(dumpCurrentRowToString(cursor));
    }

    // From a cursor's row to ContentValues.

    public static void cursorRowToContentValues(Cursor cursor, ContentValues values) {
        String[] names = cursor.getColumnNames();
        for (int column = 0; column < names.length; column++) {
            if (cursor.getType(column) == Cursor.FIELD_TYPE_BLOB) values.put(names[column], cursor.getBlob(column));
            else values.put(names[column], cursor.getString(column));
        }
    }

    public static void cursorStringToContentValues(Cursor cursor, String field, ContentValues values) {
        cursorStringToContentValues(cursor, field, values, field);
    }

    public static void cursorIntToContentValues(Cursor cursor, String field, ContentValues values) {
        cursorIntToContentValues(cursor, field, values, field);
    }

    public static void cursorLongToContentValues(Cursor cursor, String field, ContentValues values) {
        cursorLongToContentValues(cursor, field, values, field);
    }

    public static void cursorDoubleToCursorValues(Cursor cursor, String field, ContentValues values) {
        cursorDoubleToContentValues(cursor, field, values, field);
    }

    public static void cursorStringToContentValues(Cursor cursor, String field, ContentValues values, String key) {
        values.put(key, cursor.getString(cursor.getColumnIndexOrThrow(field)));
    }

    public static void cursorIntToContentValues(Cursor cursor, String field, ContentValues values, String key) {
        int column = cursor.getColumnIndex(field);
        values.put(key, cursor.isNull(column) ? null : Integer.valueOf(cursor.getInt(column)));
    }

    public static void cursorLongToContentValues(Cursor cursor, String field, ContentValues values, String key) {
        int column = cursor.getColumnIndex(field);
        values.put(key, cursor.isNull(column) ? null : Long.valueOf(cursor.getLong(column)));
    }

    public static void cursorDoubleToContentValues(Cursor cursor, String field, ContentValues values, String key) {
        int column = cursor.getColumnIndex(field);
        values.put(key, cursor.isNull(column) ? null : Double.valueOf(cursor.getDouble(column)));
    }

    private static void ifPresent(Cursor cursor, String name, IntConsumer take) {
        int column = cursor.getColumnIndex(name);
        if (column >= 0 && !cursor.isNull(column)) take.accept(column);
    }

    public static void cursorStringToContentValuesIfPresent(Cursor cursor, ContentValues values, String name) {
        ifPresent(cursor, name, column -> values.put(name, cursor.getString(column)));
    }

    public static void cursorShortToContentValuesIfPresent(Cursor cursor, ContentValues values, String name) {
        ifPresent(cursor, name, column -> values.put(name, cursor.getShort(column)));
    }

    public static void cursorIntToContentValuesIfPresent(Cursor cursor, ContentValues values, String name) {
        ifPresent(cursor, name, column -> values.put(name, cursor.getInt(column)));
    }

    public static void cursorLongToContentValuesIfPresent(Cursor cursor, ContentValues values, String name) {
        ifPresent(cursor, name, column -> values.put(name, cursor.getLong(column)));
    }

    public static void cursorFloatToContentValuesIfPresent(Cursor cursor, ContentValues values, String name) {
        ifPresent(cursor, name, column -> values.put(name, cursor.getFloat(column)));
    }

    public static void cursorDoubleToContentValuesIfPresent(Cursor cursor, ContentValues values, String name) {
        ifPresent(cursor, name, column -> values.put(name, cursor.getDouble(column)));
    }

    public static void cursorStringToInsertHelper(Cursor cursor, String field, InsertHelper inserter, int index) {
        inserter.bind(index, cursor.getString(cursor.getColumnIndexOrThrow(field)));
    }

    // Exceptions in parcels.

    public static final void writeExceptionToParcel(Parcel reply, Exception exception) {
        ParceledExceptions.write(reply, exception);
    }

    public static final void readExceptionFromParcel(Parcel reply) {
        ParceledExceptions.read(reply, RuntimeException.class);
    }

    public static void readExceptionWithFileNotFoundExceptionFromParcel(Parcel reply) throws FileNotFoundException {
        ParceledExceptions.read(reply, FileNotFoundException.class);
    }

    public static void readExceptionWithOperationApplicationExceptionFromParcel(Parcel reply)
        throws OperationApplicationException {
        ParceledExceptions.read(reply, OperationApplicationException.class);
    }

    /** Inserts rows through a statement that has a parameter for each column of a table. */
    public static class InsertHelper {

        private final SQLiteDatabase db;
        private final String table;
        /** It is null until the table has been looked at. */
        private List<String> columns;
        private String intoClause;
        /** It is null unless a row is being bound. */
        private SQLiteStatement prepared;

        public InsertHelper(SQLiteDatabase db, String table) {
            this.db = db;
            this.table = table;
        }

        private void describeTable() {
            if (columns != null) return;
            List<String> found = new ArrayList<>();
            StringJoiner names = new StringJoiner(", ");
            StringJoiner parameters = new StringJoiner(", ");
            try (Cursor info = db.rawQuery("PRAGMA table_info(" + table + ")", null)) {
                while (info.moveToNext()) {
                    String name = info.getString(info.getColumnIndex("name"));
                    String fallback = info.getString(info.getColumnIndex("dflt_value"));
                    found.add(name);
                    names.add(sqlEscapeString(name));
                    parameters.add(fallback == null ? "?" : "COALESCE(?, " + fallback + ")");
                }
            }
            intoClause = " INTO " + table + " (" + names + ") VALUES (" + parameters + ")";
            columns = found;
        }

        private SQLiteStatement compile(String verb) {
            describeTable();
            return db.compileStatement(verb + intoClause);
        }

        public int getColumnIndex(String name) {
            describeTable();
            if (!columns.contains(name)) throw new IllegalArgumentException("column '" + name + "' is invalid");
            return columns.indexOf(name) + 1;
        }

        public void prepareForInsert() {
            prepared = compile("INSERT");
        }

        public void prepareForReplace() {
            prepared = compile("INSERT OR REPLACE");
        }

        public void bind(int index, double value) {
            prepared.bindDouble(index, value);
        }

        public void bind(int index, float value) {
            prepared.bindDouble(index, value);
        }

        public void bind(int index, long value) {
            prepared.bindLong(index, value);
        }

        public void bind(int index, int value) {
            prepared.bindLong(index, value);
        }

        public void bind(int index, boolean value) {
            bindObjectToProgram(prepared, index, value);
        }

        public void bind(int index, byte[] value) {
            bindObjectToProgram(prepared, index, value);
        }

        public void bind(int index, String value) {
            bindObjectToProgram(prepared, index, value);
        }

        public void bindNull(int index) {
            prepared.bindNull(index);
        }

        public long execute() {
            if (prepared == null) throw new IllegalStateException(
                "you must prepare this inserter before calling execute"
            );
            try {
                return prepared.executeInsert();
            } catch (SQLException e) {
                return failed(e);
            } finally {
                prepared = null;
            }
        }

        public long insert(ContentValues values) {
            return store("INSERT", values);
        }

        public long replace(ContentValues values) {
            return store("INSERT OR REPLACE", values);
        }

        private long store(String verb, ContentValues values) {
            try (SQLiteStatement statement = compile(verb)) {
                for (Map.Entry<String, Object> value : values.valueSet())
                    bindObjectToProgram(statement, getColumnIndex(value.getKey()), value.getValue());
                return statement.executeInsert();
            } catch (SQLException e) {
                return failed(e);
            }
        }

        private long failed(SQLException cause) {
            Log.e("DatabaseUtils", "Error inserting into table " + table, cause);
            return -1;
        }

        public void close() {
            columns = null;
        }
    }
}
