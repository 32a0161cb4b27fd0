package android.database.sqlite;

import android.internal.sqlite.Statement;
import android.internal.sqlite.StatementKind;
import android.os.ParcelFileDescriptor;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

public final class SQLiteStatement extends SQLiteProgram {

    SQLiteStatement(SQLiteDatabase database, String sql, Object[] arguments) {
        super(database, sql, arguments, null);
    }

    public void execute() {
        executeUpdateDelete();
    }

    public int executeUpdateDelete() {
        return run(null, 0, statement -> statement.execute(kind == StatementKind.PRAGMA));
    }

    public long executeInsert() {
        return run(null, 0L, Statement::insert);
    }

    public long simpleQueryForLong() {
        return run(null, 0L, Statement::firstLong);
    }

    public String simpleQueryForString() {
        return run(null, null, Statement::firstString);
    }

    public ParcelFileDescriptor simpleQueryForBlobFileDescriptor() {
        byte[] blob = run(null, null, Statement::firstBlob);
        if (blob == null) return null;
        try {
            File file = File.createTempFile("blob", null, new File("/tmp"));
            try {
                Files.write(file.toPath(), blob);
                return ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY);
            } finally {
                file.delete();
            }
        } catch (IOException e) {
            throw new SQLiteException("cannot put the blob in a file", e);
        }
    }

    @Override
    public String toString() {
        return "SQLiteProgram: " + sql;
    }
}
