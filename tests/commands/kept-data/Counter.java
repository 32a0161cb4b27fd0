import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteDiskIOException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** Counts in two databases and in a file. Each count is committed before it is printed. */
public class Counter {

    static final String HOME = "/data/data/org.example/";
    static final Path FILE = Path.of("/storage/emulated/0/count é.txt");

    /** The argument is how often to count; "hang", to stop within a transaction; or "flood", to store much. */
    public static void main(String[] args) throws Exception {
        List<SQLiteDatabase> databases = List.of(open("journal.db"), open("log.db"));
        databases.get(1).enableWriteAheadLogging();
        if (args[0].equals("hang")) hang(databases);
        if (args[0].equals("flood")) flood(databases.get(0));
        int times = args[0].equals("flood") ? 1 : Integer.parseInt(args[0]);
        for (int i = 0; i < times; i++) {
            for (SQLiteDatabase db : databases) db.execSQL("INSERT INTO counts VALUES ('one')");
            Path next = Files.writeString(FILE.resolveSibling("next"), "" + (fileCount() + 1));
            Files.move(next, FILE, StandardCopyOption.ATOMIC_MOVE);
        }
        System.out.println(count(databases.get(0)) + " " + count(databases.get(1)) + " " + fileCount());
    }

    static SQLiteDatabase open(String name) {
        new File(HOME).mkdirs();
        SQLiteDatabase db = SQLiteDatabase.openOrCreateDatabase(HOME + name, null);
        db.execSQL("PRAGMA synchronous = OFF");
        db.execSQL("CREATE TABLE IF NOT EXISTS counts (text)");
        return db;
    }

    static Object count(SQLiteDatabase db) {
        return db.isDatabaseIntegrityOk() ? DatabaseUtils.queryNumEntries(db, "counts", "text = 'one'") : "corrupt";
    }

    static int fileCount() throws Exception {
        return Files.exists(FILE) ? Integer.parseInt(Files.readString(FILE)) : 0;
    }

    static void flood(SQLiteDatabase db) {
        try {
            db.execSQL("UPDATE counts SET text = randomblob(1500000)");
        } catch (SQLiteDiskIOException e) {
            System.out.print("refused ");
        }
    }

    static void hang(List<SQLiteDatabase> databases) throws Exception {
        for (SQLiteDatabase db : databases) {
            db.execSQL("INSERT INTO counts VALUES ('one')");
            db.execSQL("PRAGMA cache_size = 1"); // So what is not committed reaches the file.
            db.beginTransaction();
            db.execSQL("UPDATE counts SET text = zeroblob(100000)");
        }
        System.out.println("hanging");
        Thread.sleep(Long.MAX_VALUE);
    }
}
