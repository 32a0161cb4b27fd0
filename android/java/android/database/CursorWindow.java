package android.database;

import android.database.sqlite.SQLiteClosable;
import android.database.sqlite.SQLiteException;
import android.internal.sqlite.Values;
import android.os.Parcel;
import android.os.Parcelable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Some rows of a cursor. A cell is null, or a Long, Double, String or byte[]. It is full about when a device's is. */
public class CursorWindow extends SQLiteClosable implements Parcelable {

    private static final int ROW_BYTES = 4;
    private static final int CELL_BYTES = 12;
    private static final int LEAST_BUFFER_CHARS = 64;

    /** Apps that have large rows raise this, by its name. */
    private static int sCursorWindowSize = 2 << 20;

    public static final Parcelable.Creator<CursorWindow> CREATOR = new Parcelable.Creator<>() {
        public CursorWindow createFromParcel(Parcel parcel) {
            CursorWindow window = new CursorWindow(parcel.readString(), parcel.readLong());
            window.start = parcel.readInt();
            window.columns = parcel.readInt();
            window.used = parcel.readLong();
            for (int rest = parcel.readInt(); rest > 0; rest--) window.rows.add(parcel.readArray(null));
            return window;
        }

        public CursorWindow[] newArray(int size) {
            return new CursorWindow[size];
        }
    };

    private final String name;
    private final long capacity;
    private final List<Object[]> rows = new ArrayList<>();
    private int start;
    private int columns;
    private long used;

    public CursorWindow(String name) {
        this(name, sCursorWindowSize);
    }

    public CursorWindow(boolean isLocal) {
        this(null);
    }

    public CursorWindow(String name, long windowSizeBytes) {
        if (windowSizeBytes < 0) throw new IllegalArgumentException("Window size cannot be less than 0");
        this.name = name == null || name.isEmpty() ? "<unnamed>" : name;
        capacity = windowSizeBytes;
    }

    public static CursorWindow newFromParcel(Parcel parcel) {
        return CREATOR.createFromParcel(parcel);
    }

    public int describeContents() {
        return 0;
    }

    public void writeToParcel(Parcel parcel, int flags) {
        parcel.writeString(name);
        parcel.writeLong(capacity);
        parcel.writeInt(start);
        parcel.writeInt(columns);
        parcel.writeLong(used);
        parcel.writeInt(getNumRows());
        for (Object[] row : rows) parcel.writeArray(row);
        if ((flags & PARCELABLE_WRITE_RETURN_VALUE) != 0) releaseReference();
    }

    private void requireOpen() {
        acquireReference();
        releaseReference();
    }

    @Override
    protected void onAllReferencesReleased() {
        rows.clear();
    }

    public void clear() {
        requireOpen();
        rows.clear();
        start = 0;
        columns = 0;
        used = 0;
    }

    public int getStartPosition() {
        return start;
    }

    public void setStartPosition(int position) {
        start = position;
    }

    public int getNumRows() {
        requireOpen();
        return rows.size();
    }

    public boolean setNumColumns(int count) {
        requireOpen();
        boolean isFixed = columns > 0 || !rows.isEmpty();
        if (count < 0 || (isFixed && count != columns)) return false;
        columns = count;
        return true;
    }

    private boolean spend(long bytes) {
        if (bytes > capacity - used) return false;
        used += bytes;
        return true;
    }

    public boolean allocRow() {
        requireOpen();
        return spend(ROW_BYTES + (long) CELL_BYTES * columns) && rows.add(new Object[columns]);
    }

    public void freeLastRow() {
        requireOpen();
        if (!rows.isEmpty()) rows.remove(rows.size() - 1);
    }

    private boolean has(int row, int column) {
        boolean isInside = row >= start && row - start < rows.size() && column >= 0 && column < columns;
        if (!isInside) requireOpen();
        return isInside;
    }

    private boolean put(Object value, int bytes, int row, int column) {
        if (!has(row, column) || !spend(bytes)) return false;
        rows.get(row - start)[column] = value;
        return true;
    }

    public boolean putBlob(byte[] value, int row, int column) {
        return put(value.clone(), value.length, row, column);
    }

    public boolean putString(String value, int row, int column) {
        return put(value, value.length() + 1, row, column);
    }

    public boolean putLong(long value, int row, int column) {
        return put(value, 0, row, column);
    }

    public boolean putDouble(double value, int row, int column) {
        return put(value, 0, row, column);
    }

    public boolean putNull(int row, int column) {
        return put(null, 0, row, column);
    }

    private Object cell(int row, int column) {
        if (has(row, column)) return rows.get(row - start)[column];
        throw new IllegalStateException(
            "Couldn't read row " +
                (row - start) +
                ", col " +
                column +
                " from CursorWindow.  " +
                "Make sure the Cursor is initialized correctly before accessing data from it."
        );
    }

    private Object cellAs(String type, int row, int column) {
        Object value = cell(row, column);
        if (value instanceof byte[]) throw refusal("Unable to convert BLOB to " + type);
        return value;
    }

    private static SQLiteException refusal(String why) {
        return new SQLiteException("unknown error (code 0 SQLITE_OK): " + why);
    }

    public int getType(int row, int column) {
        return has(row, column) ? Values.typeOf(cell(row, column)) : Cursor.FIELD_TYPE_NULL;
    }

    public boolean isNull(int row, int column) {
        return getType(row, column) == Cursor.FIELD_TYPE_NULL;
    }

    public boolean isLong(int row, int column) {
        return getType(row, column) == Cursor.FIELD_TYPE_INTEGER;
    }

    public boolean isFloat(int row, int column) {
        return getType(row, column) == Cursor.FIELD_TYPE_FLOAT;
    }

    public boolean isBlob(int row, int column) {
        return getType(row, column) == Cursor.FIELD_TYPE_BLOB || isNull(row, column);
    }

    public boolean isString(int row, int column) {
        return getType(row, column) == Cursor.FIELD_TYPE_STRING || isNull(row, column);
    }

    /** The bytes of a text end with a zero. */
    public byte[] getBlob(int row, int column) {
        Object value = cell(row, column);
        if (value instanceof Number) throw refusal(
            (value instanceof Long ? "INTEGER" : "FLOAT") + " data in nativeGetBlob "
        );
        if (value instanceof String text) return (text + '\0').getBytes(StandardCharsets.UTF_8);
        return value == null ? null : ((byte[]) value).clone();
    }

    public String getString(int row, int column) {
        Object value = cellAs("string", row, column);
        if (value instanceof Double real) return Values.toText(real);
        return value == null ? null : value.toString();
    }

    public void copyStringToBuffer(int row, int column, CharArrayBuffer buffer) {
        if (buffer == null) throw new IllegalArgumentException("CharArrayBuffer should not be null");
        buffer.set(getString(row, column), LEAST_BUFFER_CHARS);
    }

    public long getLong(int row, int column) {
        Object value = cellAs("long", row, column);
        if (value instanceof Number number) return number.longValue();
        return value == null ? 0 : Values.toLong((String) value);
    }

    public double getDouble(int row, int column) {
        Object value = cellAs("double", row, column);
        if (value instanceof Number number) return number.doubleValue();
        return value == null ? 0 : Values.toDouble((String) value);
    }

    public short getShort(int row, int column) {
        return (short) getLong(row, column);
    }

    public int getInt(int row, int column) {
        return (int) getLong(row, column);
    }

    public float getFloat(int row, int column) {
        return (float) getDouble(row, column);
    }

    @Override
    public String toString() {
        return name + " {" + Integer.toHexString(hashCode()) + "}";
    }
}
