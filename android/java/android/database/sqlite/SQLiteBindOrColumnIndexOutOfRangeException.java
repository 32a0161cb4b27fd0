package android.database.sqlite;

public class SQLiteBindOrColumnIndexOutOfRangeException extends SQLiteException {

    public SQLiteBindOrColumnIndexOutOfRangeException() {}

    public SQLiteBindOrColumnIndexOutOfRangeException(String message) {
        super(message);
    }
}
