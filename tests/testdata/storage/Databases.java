import android.content.ContentValues;
import android.database.Cursor;
import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteOpenHelper;
import android.database.sqlite.SQLiteQueryBuilder;
import android.os.CancellationSignal;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** Prints what comes of each use of the API. */
public class Databases {

    static final String ENDLESS = "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c) ";
    static SQLiteDatabase db;

    static void show(String what, Callable<Object> step) {
        Object outcome;
        try {
            outcome = step.call();
        } catch (Exception e) {
            outcome = e;
        }
        System.out.println(what + " => " + outcome);
    }

    static List<String> column(String sql) {
        List<String> values = new ArrayList<>();
        try (Cursor rows = db.rawQuery(sql, null)) {
            while (rows.moveToNext()) values.add(rows.getString(0));
        }
        return values;
    }

    static <T> FutureTask<T> elsewhere(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(task).start();
        return task;
    }

    static long count() {
        return DatabaseUtils.queryNumEntries(db, "t");
    }

    static long add(String name) {
        ContentValues values = new ContentValues();
        values.put("name", name);
        return db.insertOrThrow("t", null, values);
    }

    public static void main(String[] args) throws Exception {
        db = SQLiteDatabase.openOrCreateDatabase("/tmp/app.db", null);
        db.execSQL("CREATE TABLE t (id INTEGER PRIMARY KEY, name TEXT UNIQUE)");
        errors();
        values();
        transactions();
        files();
    }

    static void errors() {
        show("insert", () -> add("a"));
        show("constraint", () -> add("a"));
        show("syntax", () -> column("SELECT * FROM absent"));
        show("no row", () -> DatabaseUtils.longForQuery(db, "SELECT 1 WHERE 0", null));
        show("arguments", () -> db.rawQuery("SELECT ?", new String[] { "a", "b" }));
        show("cancel", () -> {
            CancellationSignal signal = new CancellationSignal();
            Cursor rows = db.rawQuery(ENDLESS + "SELECT count(*) FROM c", null, signal);
            elsewhere(() -> {
                Thread.sleep(20);
                signal.cancel();
                return null;
            });
            return rows.getCount();
        });
        show("strict", () -> {
            SQLiteQueryBuilder builder = new SQLiteQueryBuilder();
            builder.setTables("t");
            builder.setProjectionMap(Map.of("id", "id"));
            builder.setStrictGrammar(true);
            builder.query(db, null, "id > 1 AND 'SELECT' < abs(id)", null, null, null, "id DESC");
            return builder.query(db, null, "id IN (SELECT name FROM t)", null, null, null, null);
        });
    }

    static void values() {
        String words = "SELECT column1 FROM (VALUES ('b'), ('Á'), ('a c'), ('ab'), ('B'), ('Я'), ('ю')) ";
        show("unicode", () -> column(words + "ORDER BY 1 COLLATE UNICODE"));
        show("localized", () -> column(words + "WHERE column1 COLLATE LOCALIZED IN ('a', 'я')"));
        show("reals as text", () -> column("VALUES (1.5), (100.0), (1234567.0), (0.00001)"));
        show("functions", () -> {
            db.setCustomScalarFunction("twice", text -> text + text);
            db.setCustomAggregateFunction("backwards", (all, next) -> next + all);
            return column("SELECT backwards(twice(column1)) FROM (VALUES ('é'), (1))");
        });
        show("windows", () -> {
            Cursor rows = db.rawQuery(ENDLESS + "SELECT i, zeroblob(300000) FROM c LIMIT 20", null);
            rows.moveToLast();
            int last = rows.getInt(0);
            rows.moveToPosition(3);
            return last + " " + rows.getInt(0) + " " + rows.getBlob(1).length;
        });
        show("huge row", () -> column("SELECT zeroblob(3000000)"));
        show("new column", () -> {
            column("SELECT * FROM t");
            db.execSQL("ALTER TABLE t ADD COLUMN more");
            return db.rawQuery("SELECT * FROM t", null).getColumnCount();
        });
    }

    static void transactions() {
        show("nested failure", () -> {
            db.beginTransaction();
            add("b");
            db.beginTransaction();
            db.endTransaction();
            db.setTransactionSuccessful();
            db.endTransaction();
            return count();
        });
        show("reader waits", () -> {
            db.beginTransaction();
            FutureTask<Long> reader = elsewhere(Databases::count);
            add("b");
            while (!db.yieldIfContendedSafely()) Thread.sleep(1);
            add("undone");
            db.endTransaction();
            return reader.get();
        });
        show("reader beside a writer", () -> {
            db.enableWriteAheadLogging();
            List<Long> seen = new ArrayList<>();
            for (int round = 0; round < 3; round++) {
                db.beginTransactionNonExclusive();
                db.execSQL("INSERT INTO t (more) VALUES (zeroblob(300000))"); // enough for a checkpoint
                seen.add(elsewhere(Databases::count).get());
                db.setTransactionSuccessful();
                db.endTransaction();
            }
            return seen + " " + column("PRAGMA journal_mode") + " " + db.isDatabaseIntegrityOk();
        });
        show("second writer", () -> {
            try (
                SQLiteDatabase other = SQLiteDatabase.openDatabase(
                    db.getPath(),
                    null,
                    SQLiteDatabase.ENABLE_WRITE_AHEAD_LOGGING
                )
            ) {
                other.execSQL("PRAGMA busy_timeout = 20");
                db.beginTransaction();
                return other.delete("t", null, null);
            } finally {
                db.endTransaction();
            }
        });
    }

    static void files() {
        show("closed", () -> {
            db.close();
            return count();
        });
        show("corrupt", () -> {
            Files.writeString(Path.of("/tmp/bad.db"), "This is not a database. ".repeat(100));
            db = SQLiteDatabase.openOrCreateDatabase("/tmp/bad.db", null);
            return column("SELECT name FROM sqlite_master");
        });
        show("missing", () -> SQLiteDatabase.openDatabase("/tmp/absent.db", null, SQLiteDatabase.OPEN_READWRITE));
        show(
            "delete",
            () -> SQLiteDatabase.deleteDatabase(new File("/tmp/app.db")) + " " + new File("/tmp/app.db").exists()
        );
        show("helper", () -> {
            SQLiteOpenHelper helper = new SQLiteOpenHelper(null, null, null, 3) {
                public void onCreate(SQLiteDatabase made) {
                    made.execSQL("CREATE TABLE t (a)");
                }

                public void onUpgrade(SQLiteDatabase old, int from, int to) {
                    throw new AssertionError();
                }
            };
            db = helper.getReadableDatabase();
            return db.getVersion() + " " + count();
        });
    }
}
