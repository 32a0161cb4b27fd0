package android.database.sqlite;

import android.internal.sqlite.Statement;
import android.internal.sqlite.StatementKind;
import android.os.CancellationSignal;
import java.util.Arrays;
import java.util.function.Function;

/** SQL that is known to compile, with its arguments. It belongs to no connection, and borrows one each time it runs. */
public abstract class SQLiteProgram extends SQLiteClosable {

    /** What compiling has told of the statement. */
    private record Shape(int parameters, String[] columnNames, boolean isReadOnly) {
        Shape(Statement statement) {
            this(statement.parameterCount(), statement.columnNames(), statement.isReadOnly());
        }
    }

    final SQLiteDatabase database;
    final String sql;
    final StatementKind kind;
    private final Shape shape;
    private final Object[] arguments;

    SQLiteProgram(SQLiteDatabase database, String sql, Object[] given, CancellationSignal signal) {
        this.database = database;
        this.sql = sql.trim();
        kind = StatementKind.of(this.sql);
        if (kind.controlsTransaction()) shape = new Shape(0, new String[0], false);
        else shape = database.use(this.sql, null, kind == StatementKind.SELECT, signal, Shape::new);
        if (given != null && given.length > shape.parameters) {
            throw new IllegalArgumentException(
                "Too many bind arguments.  " +
                    given.length +
                    " arguments were provided but the statement needs " +
                    shape.parameters +
                    " arguments."
            );
        }
        arguments = new Object[shape.parameters];
        if (given != null) System.arraycopy(given, 0, arguments, 0, given.length);
    }

    final String[] columnNames() {
        return shape.columnNames;
    }

    /** The action is not called for BEGIN, COMMIT and ROLLBACK, whose result is none. */
    final <T> T run(CancellationSignal signal, T none, Function<Statement, T> action) {
        acquireReference();
        try {
            if (kind.controlsTransaction()) {
                database.transactions().perform(kind);
                return none;
            }
            // SQLite counts ATTACH, SAVEPOINT and PRAGMA as read-only, though they change their connection.
            boolean onlyReads = shape.isReadOnly && shape.columnNames.length > 0 && kind != StatementKind.PRAGMA;
            return database.use(sql, arguments, onlyReads, signal, action);
        } finally {
            releaseReference();
        }
    }

    public final int getUniqueId() {
        return -1;
    }

    private void bind(int index, Object value) {
        if (index < 1 || index > arguments.length) {
            throw new IllegalArgumentException(
                "Cannot bind argument at index " +
                    index +
                    " because the index is out of range.  " +
                    "The statement has " +
                    arguments.length +
                    " parameters."
            );
        }
        arguments[index - 1] = value;
    }

    private void bindNonNull(int index, Object value) {
        if (value == null) throw new IllegalArgumentException("the bind value at index " + index + " is null");
        bind(index, value);
    }

    public void bindNull(int index) {
        bind(index, null);
    }

    public void bindLong(int index, long value) {
        bind(index, value);
    }

    public void bindDouble(int index, double value) {
        bind(index, value);
    }

    public void bindString(int index, String value) {
        bindNonNull(index, value);
    }

    public void bindBlob(int index, byte[] value) {
        bindNonNull(index, value);
    }

    public void bindAllArgsAsStrings(String[] values) {
        if (values == null) return;
        for (int index = values.length; index > 0; index--) bindString(index, values[index - 1]);
    }

    public void clearBindings() {
        Arrays.fill(arguments, null);
    }

    @Override
    protected void onAllReferencesReleased() {
        clearBindings();
    }
}
