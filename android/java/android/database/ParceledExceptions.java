package android.database;

import android.content.OperationApplicationException;
import android.database.sqlite.SQLiteAbortException;
import android.database.sqlite.SQLiteConstraintException;
import android.database.sqlite.SQLiteDatabaseCorruptException;
import android.database.sqlite.SQLiteDiskIOException;
import android.database.sqlite.SQLiteException;
import android.database.sqlite.SQLiteFullException;
import android.os.OperationCanceledException;
import android.os.Parcel;
import java.io.FileNotFoundException;
import java.util.List;
import java.util.function.Function;

/** The exceptions that DatabaseUtils can put in a parcel, besides those that a parcel takes by itself. */
final class ParceledExceptions {

    private record Kind(Class<?> type, Function<String, Exception> make) {}

    /** A kind is written as its place here, counted from 1. A subclass comes before its superclass. */
    private static final List<Kind> KINDS = List.of(
        new Kind(FileNotFoundException.class, FileNotFoundException::new),
        new Kind(IllegalArgumentException.class, IllegalArgumentException::new),
        new Kind(UnsupportedOperationException.class, UnsupportedOperationException::new),
        new Kind(SQLiteAbortException.class, SQLiteAbortException::new),
        new Kind(SQLiteConstraintException.class, SQLiteConstraintException::new),
        new Kind(SQLiteDatabaseCorruptException.class, SQLiteDatabaseCorruptException::new),
        new Kind(SQLiteFullException.class, SQLiteFullException::new),
        new Kind(SQLiteDiskIOException.class, SQLiteDiskIOException::new),
        new Kind(SQLiteException.class, SQLiteException::new),
        new Kind(OperationApplicationException.class, OperationApplicationException::new),
        new Kind(OperationCanceledException.class, OperationCanceledException::new)
    );

    private ParceledExceptions() {}

    static void write(Parcel parcel, Exception exception) {
        for (int i = 0; i < KINDS.size(); i++) {
            if (KINDS.get(i).type.isInstance(exception)) {
                parcel.writeInt(i + 1);
                parcel.writeString(exception.getMessage());
                return;
            }
        }
        parcel.writeException(exception);
    }

    /** Throws what the parcel holds, if anything. A checked exception is thrown as itself only if it is expected. */
    static <E extends Exception> void read(Parcel parcel, Class<E> expected) throws E {
        int code = parcel.readInt();
        if (code == 0) return;
        String message = parcel.readString();
        if (code > 0 && code <= KINDS.size()) {
            Exception exception = KINDS.get(code - 1).make.apply(message);
            if (exception instanceof RuntimeException unchecked) throw unchecked;
            if (expected.isInstance(exception)) throw expected.cast(exception);
        }
        parcel.readException(code, message);
    }
}
