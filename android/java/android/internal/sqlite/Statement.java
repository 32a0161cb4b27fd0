package android.internal.sqlite;

import android.database.CursorWindow;
import android.database.sqlite.SQLiteBindOrColumnIndexOutOfRangeException;
import android.database.sqlite.SQLiteBlobTooBigException;
import android.database.sqlite.SQLiteDoneException;
import java.nio.charset.StandardCharsets;

/** A statement that one connection has compiled. */
public final class Statement {

    private final Connection connection;
    private final Sqlite3 sqlite;
    /** It is 0 if the SQL was nothing but spaces and comments. */
    private final int address;

    Statement(Connection connection, Sqlite3 sqlite, int address) {
        this.connection = connection;
        this.sqlite = sqlite;
        this.address = address;
    }

    public int parameterCount() {
        return sqlite.sqlite3_bind_parameter_count(address);
    }

    public boolean isReadOnly() {
        return sqlite.sqlite3_stmt_readonly(address) != 0;
    }

    public String[] columnNames() {
        String[] names = new String[sqlite.sqlite3_column_count(address)];
        for (int i = 0; i < names.length; i++) names[i] = sqlite.getText(sqlite.sqlite3_column_name(address, i));
        return names;
    }

    void bind(Object[] arguments) {
        if (arguments.length != parameterCount()) {
            throw new SQLiteBindOrColumnIndexOutOfRangeException(
                "Expected " + parameterCount() + " bind arguments but " + arguments.length + " were provided."
            );
        }
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] != null) connection.check(bind(i + 1, arguments[i]), null);
        }
    }

    private int bind(int index, Object value) {
        if (value instanceof Double || value instanceof Float) return sqlite.sqlite3_bind_double(
            address,
            index,
            ((Number) value).doubleValue()
        );
        if (Values.isInteger(value)) return sqlite.sqlite3_bind_int64(address, index, ((Number) value).longValue());
        if (value instanceof Boolean truth) return sqlite.sqlite3_bind_int64(address, index, truth ? 1 : 0);
        if (value instanceof byte[] blob) return sqlite.sqlite3_bind_blob_go(
            address,
            index,
            connection.copyIn(blob),
            blob.length
        );
        byte[] text = value.toString().getBytes(StandardCharsets.UTF_8);
        return sqlite.sqlite3_bind_text_go(address, index, connection.copyIn(text), text.length);
    }

    /** Goes on to the next row, and says whether there is one. */
    public boolean step() {
        int code = sqlite.sqlite3_step(address);
        if (code != ResultCodes.ROW && code != ResultCodes.DONE) connection.check(code, null);
        return code == ResultCodes.ROW;
    }

    /** Runs it to its end, and returns how many rows the last INSERT, UPDATE or DELETE has changed. */
    public int execute(boolean mayGiveRows) {
        while (step()) {
            if (!mayGiveRows) throw ResultCodes.exception(
                ResultCodes.OK,
                "unknown error",
                "Queries can be performed using SQLiteDatabase query or rawQuery methods only."
            );
        }
        return (int) connection.changes();
    }

    /** Returns the new row's id, or -1 if there is none. */
    public long insert() {
        return execute(false) > 0 ? connection.lastRowId() : -1;
    }

    public long firstLong() {
        requireRow();
        return sqlite.sqlite3_column_int64(address, 0);
    }

    public String firstString() {
        requireRow();
        return text(0);
    }

    public byte[] firstBlob() {
        requireRow();
        return value(0) == null ? null : blob(0);
    }

    private void requireRow() {
        if (!step()) throw new SQLiteDoneException();
    }

    private String text(int column) {
        int text = sqlite.sqlite3_column_text(address, column);
        return text == 0 ? null : sqlite.getText(text, sqlite.sqlite3_column_bytes(address, column));
    }

    private byte[] blob(int column) {
        int blob = sqlite.sqlite3_column_blob(address, column);
        return sqlite.getBytes(blob, sqlite.sqlite3_column_bytes(address, column));
    }

    Object value(int column) {
        return switch (sqlite.sqlite3_column_type(address, column)) {
            case SqlValues.INTEGER -> Long.valueOf(sqlite.sqlite3_column_int64(address, column));
            case SqlValues.FLOAT -> Double.valueOf(sqlite.sqlite3_column_double(address, column));
            case SqlValues.TEXT -> text(column);
            case SqlValues.BLOB -> blob(column);
            default -> null;
        };
    }

    /**
     * Puts rows in a window, from the one numbered start, or from a later one if that is needed to fit the one numbered
     * required. It returns how many rows it has seen, which are all of them if they are to be counted.
     */
    public int fill(CursorWindow window, int start, int required, boolean counts) {
        int row = 0;
        boolean isFull = false;
        restart(window, start);
        while ((counts || !isFull) && step()) {
            if (row >= start && !isFull && !addRow(window, row)) {
                isFull = row > required;
                if (!isFull) restartWithRow(window, row, required);
            }
            row++;
        }
        return row;
    }

    private void restart(CursorWindow window, int start) {
        window.clear();
        window.setStartPosition(start);
        window.setNumColumns(sqlite.sqlite3_column_count(address));
    }

    private void restartWithRow(CursorWindow window, int row, int required) {
        restart(window, row);
        if (!addRow(window, row) && row == required) {
            throw new SQLiteBlobTooBigException(
                "Row too big to fit into CursorWindow requiredPos=" + required + ", totalRows=" + (row + 1)
            );
        }
        if (window.getNumRows() == 0) restart(window, row + 1);
    }

    private boolean addRow(CursorWindow window, int row) {
        Object[] values = new Object[sqlite.sqlite3_column_count(address)];
        for (int column = 0; column < values.length; column++) values[column] = value(column);
        return Values.addRow(window, row, values);
    }

    /** Readies it for another use, and lets go of its locks. */
    void reset() {
        sqlite.sqlite3_reset(address);
        if (address != 0) sqlite.sqlite3_clear_bindings(address);
    }

    void close() {
        sqlite.sqlite3_finalize(address);
    }
}
