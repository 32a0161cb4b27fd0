package android.internal.sqlite;

import android.database.sqlite.SQLiteException;
import android.os.CancellationSignal;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** One connection to a database, in a copy of SQLite of its own. One thread at a time may use it. */
public final class Connection {

    static final Object[] NO_ARGUMENTS = {};

    private static final int OPEN_EXTENDED_CODES = 0x02000000;
    private static final int ANY_ARGUMENTS = -1;
    private static final int BUSY_TIMEOUT_MILLIS = 2500;
    /** How many steps a statement takes between two looks at its CancellationSignal. */
    private static final int STEPS_PER_LOOK = 100;
    /** The options of sqlite3_db_config that are on in Android's build: old ALTER TABLE, "strings", trusted schemas. */
    private static final int[] ANDROID_OPTIONS = { 1012, 1013, 1014, 1017 };

    private final Sqlite3 sqlite = Sqlite3.create();
    /** The address of two words, for what SQLite gives or takes through a pointer. */
    private final int words = sqlite.sqlite3_malloc64(8);
    private final int db;
    /** The statements that are not in use, by their SQL. The one used longest ago is first. */
    private final Map<String, Statement> idle = new LinkedHashMap<>();
    private int cacheSize;
    /** What has been thrown from the middle of SQLite's code, if anything. */
    private Throwable fault;

    Connection(String path, int flags) {
        int code = withText(path, name -> sqlite.sqlite3_open_v2(name, words, flags | OPEN_EXTENDED_CODES, 0));
        db = sqlite.getInt(words);
        if (code != ResultCodes.OK) {
            sqlite.vfs.abandon();
            check(code, "Could not open database " + path);
        }
        sqlite.sqlite3_busy_timeout(db, BUSY_TIMEOUT_MILLIS);
        for (int option : ANDROID_OPTIONS) {
            sqlite.putLong(words, 1); // The option is to be on, and its value is not wanted back.
            check(sqlite.sqlite3_db_config(db, option, words), null);
        }
        offerSearch();
    }

    private void offerSearch() {
        sqlite.search = new SearchModule(this, sqlite, db);
        for (String name : SearchModule.NAMES) {
            int handle = sqlite.callbacks.hold(name);
            check(withText(name, at -> sqlite.sqlite3_create_module_go(db, at, SearchModule.ABILITIES, handle)), null);
        }
        for (String name : SearchModule.FUNCTIONS) {
            int handle = sqlite.callbacks.hold(name);
            check(withText(name, at -> sqlite.sqlite3_create_function_go(db, at, ANY_ARGUMENTS, 0, handle)), null);
        }
    }

    void check(int code, String context) {
        if (code != ResultCodes.OK) throw ResultCodes.exception(
            code,
            sqlite.getText(sqlite.sqlite3_errmsg(db)),
            context
        );
    }

    int copyIn(byte[] bytes) {
        int address = sqlite.copyIn(bytes);
        if (address == 0) throw ResultCodes.outOfMemory();
        return address;
    }

    int withText(String text, IntUnaryOperator call) {
        int address = copyIn(text.getBytes(StandardCharsets.UTF_8));
        int code = call.applyAsInt(address);
        sqlite.sqlite3_free(address);
        return code;
    }

    boolean isReadOnly() {
        return withText("main", name -> sqlite.sqlite3_db_readonly(db, name)) == 1;
    }

    boolean isInTransaction() {
        return fault == null && sqlite.sqlite3_get_autocommit(db) == 0;
    }

    long changes() {
        return sqlite.sqlite3_changes64(db);
    }

    long lastRowId() {
        return sqlite.sqlite3_last_insert_rowid(db);
    }

    void setCacheSize(int size) {
        cacheSize = size;
    }

    void defineCollation(String name, Comparator<String> order) {
        check(withText(name, at -> sqlite.sqlite3_create_collation_go(db, at, sqlite.callbacks.hold(order))), null);
    }

    public void defineScalar(String name, UnaryOperator<String> function) {
        check(
            withText(name, at -> sqlite.sqlite3_create_function_go(db, at, 1, 0, sqlite.callbacks.hold(function))),
            null
        );
    }

    public void defineAggregate(String name, BinaryOperator<String> function) {
        int handle = sqlite.callbacks.hold(function);
        check(withText(name, at -> sqlite.sqlite3_create_aggregate_function_go(db, at, 1, 0, handle)), null);
    }

    /** Runs a statement to its end, and passes over any rows. */
    public void execute(String sql, Object... arguments) {
        use(sql, arguments, null, statement -> statement.execute(true));
    }

    /** Is use for a statement that serves another, which is running. */
    <T> T within(String sql, Function<Statement, T> action) {
        return use(sql, null, sqlite.callbacks.signal, action);
    }

    String ask(String sql) {
        return use(sql, NO_ARGUMENTS, null, Statement::firstString);
    }

    /** Compiles a statement, binds its arguments unless they are null, and lends it to an action. */
    <T> T use(String sql, Object[] arguments, CancellationSignal signal, Function<Statement, T> action) {
        if (fault != null) throw new SQLiteException("the connection was lost in an earlier failure", fault);
        CancellationSignal outer = sqlite.callbacks.signal;
        int stackPointer = sqlite.stackPointer;
        Statement statement = null;
        try {
            watch(signal);
            statement = take(sql);
            if (arguments != null) statement.bind(arguments);
            return action.apply(statement);
        } catch (RuntimeException | Error e) {
            // A function that calls no other leaves the stack pointer alone, and can fail only in these ways.
            boolean mayBeLeaf = e instanceof ArrayIndexOutOfBoundsException || e instanceof StackOverflowError;
            if (mayBeLeaf || sqlite.stackPointer != stackPointer) {
                fault = e;
                sqlite.vfs.abandon();
            }
            throw e;
        } finally {
            if (fault == null) watch(outer);
            if (fault == null && statement != null) giveBack(sql, statement);
        }
    }

    private void watch(CancellationSignal signal) {
        if (signal == sqlite.callbacks.signal) return;
        sqlite.callbacks.signal = signal;
        sqlite.sqlite3_progress_handler_go(db, signal == null ? 0 : STEPS_PER_LOOK);
    }

    private Statement take(String sql) {
        Statement statement = idle.remove(sql);
        if (statement != null) return statement;
        int code = withText(sql, text -> sqlite.sqlite3_prepare_v3(db, text, -1, 0, words, 0));
        if (code != ResultCodes.OK) check(code, ", while compiling: " + sql);
        return new Statement(this, sqlite, sqlite.getInt(words));
    }

    private void giveBack(String sql, Statement statement) {
        statement.reset();
        StatementKind kind = StatementKind.of(sql);
        // A kept statement would report the columns that its tables used to have.
        if (kind == StatementKind.DDL || kind == StatementKind.ABORT) trimCache(0);
        Statement unwanted = kind.isReusable() ? idle.put(sql, statement) : statement;
        if (unwanted != null) unwanted.close();
        trimCache(cacheSize);
    }

    private void trimCache(int size) {
        while (idle.size() > size) {
            Iterator<Statement> oldest = idle.values().iterator();
            oldest.next().close();
            oldest.remove();
        }
    }

    void close() {
        if (fault != null) return;
        trimCache(0);
        sqlite.sqlite3_close(db);
        sqlite.vfs.abandon();
    }
}
