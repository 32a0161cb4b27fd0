package android.internal.sqlite;

import android.database.sqlite.SQLiteConstraintException;
import android.database.sqlite.SQLiteException;
import android.database.sqlite.SQLiteFullException;
import android.internal.search.Query;
import android.os.OperationCanceledException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Offers SearchTable to one connection as the modules fts3 and fts4: see sqlite.org/vtab.html. Tables and cursors
 * are known by the addresses of SQLite's structures for them. A method that returns an int gives a result code.
 */
final class SearchModule {

    /** The module can create, destroy, update and rename. */
    static final int ABILITIES = 0xf;
    static final List<String> NAMES = List.of("fts3", "fts4");
    static final List<String> FUNCTIONS = List.of("snippet", "offsets", "matchinfo");

    private static final int CONSTRAINT_SUPPORT = 1;
    private static final int ON_CONFLICT_REPLACE = 5;
    private static final int OP_EQ = 2;
    private static final int OP_MATCH = 64;

    // Offsets in sqlite3_vtab and sqlite3_index_info.
    private static final int ERROR_MESSAGE = 8;
    private static final int CONSTRAINTS = 4;
    private static final int USAGES = 16;
    private static final int PLAN = 20;
    private static final int COST = 40;

    // The plans. That for a search is SEARCH plus the number of its column.
    private static final int ALL_ROWS = 0;
    private static final int ONE_ROW = 1;
    private static final int SEARCH = 2;
    /** Searching is dear, so that a join does it once. */
    private static final double[] COSTS = { 5e6, 1, 1e5 };

    private final Connection connection;
    private final Sqlite3 sqlite;
    private final int db;
    private final Map<Integer, SearchTable> tables = new HashMap<>();
    private final Map<Integer, SearchCursor> cursors = new HashMap<>();

    SearchModule(Connection connection, Sqlite3 sqlite, int db) {
        this.connection = connection;
        this.sqlite = sqlite;
        this.db = db;
    }

    /** No exception may pass through SQLite's code, so each becomes a code, and a message at an address. */
    private int attempt(int messageOut, Runnable work) {
        try {
            work.run();
            return ResultCodes.OK;
        } catch (SQLiteConstraintException e) {
            return ResultCodes.CONSTRAINT;
        } catch (SQLiteFullException e) {
            return ResultCodes.FULL;
        } catch (OperationCanceledException e) {
            return ResultCodes.INTERRUPT;
        } catch (SQLiteException e) {
            sqlite.putInt(messageOut, sqlite.copyIn(e.getMessage()));
            return ResultCodes.ERROR;
        }
    }

    private int onTable(int table, Runnable work) {
        return attempt(table + ERROR_MESSAGE, work);
    }

    /** A cursor's structure starts with the address of its table's. */
    private int onCursor(int cursor, Runnable work) {
        return onTable(sqlite.getInt(cursor), work);
    }

    int connect(int count, int texts, int tableOut, int messageOut, boolean isNew) {
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < count; i++) arguments.add(sqlite.getText(sqlite.getInt(texts + 4 * i)));
        return attempt(messageOut, () -> {
            SearchTable table = new SearchTable(connection, arguments);
            connection.check(
                connection.withText(table.declaration(), sql -> sqlite.sqlite3_declare_vtab(db, sql)),
                null
            );
            sqlite.sqlite3_vtab_config_go(db, CONSTRAINT_SUPPORT, 1);
            if (isNew) table.create();
            tables.put(sqlite.getInt(tableOut), table);
        });
    }

    int disconnect(int table, boolean drops) {
        SearchTable leaving = tables.remove(table);
        return drops ? onTable(table, leaving::drop) : ResultCodes.OK;
    }

    int rename(int table, String name) {
        return onTable(table, () -> tables.get(table).rename(name));
    }

    /** Picks the one constraint that a cursor will be given: a MATCH, or else an id. */
    int plan(int table, int info) {
        int docid = tables.get(table).columns.size() + 1;
        int plan = ALL_ROWS;
        int chosen = 0;
        for (int i = 0; i < sqlite.getInt(info); i++) {
            int constraint = sqlite.getInt(info + CONSTRAINTS) + 12 * i;
            int column = sqlite.getInt(constraint);
            byte[] opAndUsable = sqlite.getBytes(constraint + 4, 2);
            boolean isOnId = column < 0 || column == docid;
            boolean isSearch = opAndUsable[0] == OP_MATCH && !isOnId;
            boolean isUsable = opAndUsable[1] != 0;
            if (isSearch && !isUsable) return ResultCodes.CONSTRAINT;
            if (isSearch || (plan == ALL_ROWS && isOnId && isUsable && opAndUsable[0] == OP_EQ)) {
                plan = isSearch ? SEARCH + column : ONE_ROW;
                chosen = i;
            }
        }
        // It is the first argument, and SQLite need not check it again.
        if (plan != ALL_ROWS) sqlite.putLong(sqlite.getInt(info + USAGES) + 8 * chosen, 1 | (1L << 32));
        sqlite.putInt(info + PLAN, plan);
        sqlite.putLong(info + COST, Double.doubleToRawLongBits(COSTS[Math.min(plan, SEARCH)]));
        return ResultCodes.OK;
    }

    /** The values are the old id and, unless the row is deleted, the new one and each column of the declaration. */
    int update(int address, List<Object> values, int idOut) {
        SearchTable table = tables.get(address);
        Object oldId = values.get(0);
        if (values.size() == 1) return onTable(address, () -> table.delete(oldId));
        int end = 2 + table.columns.size();
        if (oldId == null && values.get(end) != null) return onTable(address, () ->
            obey(SqlValues.text(values.get(end)))
        );
        Object docid = values.get(end + 1);
        Object id = docid != null && !docid.equals(oldId) ? docid : values.get(1);
        boolean replaces = sqlite.sqlite3_vtab_on_conflict(db) == ON_CONFLICT_REPLACE;
        return onTable(address, () -> sqlite.putLong(idOut, table.store(oldId, id, values.subList(2, end), replaces)));
    }

    /** Each command looks after the index, so none has anything to do. */
    private static void obey(String command) {
        if (!command.matches("(?i)optimize|rebuild|integrity-check|(auto)?merge=.*")) throw new SQLiteException(
            "unknown command: " + command
        );
    }

    int open(int table, int cursor) {
        cursors.put(cursor, new SearchCursor(tables.get(table)));
        return ResultCodes.OK;
    }

    int close(int cursor) {
        cursors.remove(cursor);
        return ResultCodes.OK;
    }

    SearchCursor at(int cursor) {
        return cursors.get(cursor);
    }

    int start(int address, int plan, List<Object> values) {
        SearchCursor cursor = at(address);
        List<String> columns = cursor.table.columns;
        int column = plan - SEARCH < columns.size() ? plan - SEARCH : Query.ANY_COLUMN;
        return onCursor(address, () -> {
            if (plan == ALL_ROWS) cursor.start(null, null);
            else if (values.get(0) == null) cursor.clear();
            else if (plan == ONE_ROW) cursor.start(null, values.get(0));
            else cursor.start(new Query(SqlValues.text(values.get(0)), cursor.table.tokenizer, columns, column), null);
        });
    }

    /** The column with the table's name holds the cursor's address, by which the functions find it. */
    int column(int address, int context, int column) {
        SearchCursor cursor = at(address);
        int count = cursor.table.columns.size();
        return onCursor(address, () -> {
            if (column < count) SqlValues.give(sqlite, context, cursor.row().values().get(column));
            else SqlValues.give(sqlite, context, column == count ? (long) address : cursor.id());
        });
    }

    void call(String function, int context, List<Object> arguments) {
        SearchCursor cursor =
            !arguments.isEmpty() && arguments.get(0) instanceof Long address ? at(address.intValue()) : null;
        try {
            if (cursor == null || cursor.isAtEnd()) throw new SQLiteException("illegal first argument to " + function);
            SqlValues.give(sqlite, context, cursor.call(function, arguments));
        } catch (SQLiteException | OperationCanceledException e) {
            SqlValues.fail(sqlite, context, e.getMessage());
        }
    }
}
