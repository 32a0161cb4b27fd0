package android.database;

import android.internal.sqlite.Values;
import java.util.ArrayList;
import java.util.List;

public class MatrixCursor extends AbstractCursor {

    private final String[] names;
    private final List<Object[]> rows;

    public MatrixCursor(String[] columnNames) {
        this(columnNames, 0);
    }

    public MatrixCursor(String[] columnNames, int initialCapacity) {
        names = columnNames;
        rows = new ArrayList<>(Math.max(initialCapacity, 0));
    }

    public class RowBuilder {

        private final Object[] row = new Object[names.length];
        private int next;

        RowBuilder() {
            rows.add(row);
        }

        public RowBuilder add(Object value) {
            if (next == row.length) throw new CursorIndexOutOfBoundsException("No more columns left.");
            row[next] = value;
            next++;
            return this;
        }

        /** A column that the cursor does not have is passed over. */
        public RowBuilder add(String name, Object value) {
            for (int column = 0; column < names.length; column++) {
                if (name.equals(names[column])) row[column] = value;
            }
            return this;
        }
    }

    public RowBuilder newRow() {
        return new RowBuilder();
    }

    public void addRow(Object[] values) {
        if (values.length != names.length) {
            throw new IllegalArgumentException(
                "columnNames.length = " + names.length + ", columnValues.length = " + values.length
            );
        }
        rows.add(values.clone());
    }

    public void addRow(Iterable<?> values) {
        List<Object> row = new ArrayList<>();
        for (Object value : values) {
            if (row.size() == names.length) throw new IllegalArgumentException(
                "columnValues.size() > columnNames.length"
            );
            row.add(value);
        }
        addRow(row.toArray());
    }

    private Object cell(int column) {
        if (column < 0 || column >= names.length) {
            throw new CursorIndexOutOfBoundsException(
                "Requested column: " + column + ", # of columns: " + names.length
            );
        }
        if (mPos < 0) throw new CursorIndexOutOfBoundsException("Before first row.");
        if (mPos >= rows.size()) throw new CursorIndexOutOfBoundsException("After last row.");
        return rows.get(mPos)[column];
    }

    @Override
    public int getCount() {
        return rows.size();
    }

    @Override
    public String[] getColumnNames() {
        return names;
    }

    @Override
    public String getString(int column) {
        Object value = cell(column);
        return value == null ? null : value.toString();
    }

    @Override
    public short getShort(int column) {
        Object value = cell(column);
        if (value instanceof Number number) return number.shortValue();
        return value == null ? 0 : Short.parseShort(value.toString());
    }

    @Override
    public int getInt(int column) {
        Object value = cell(column);
        if (value instanceof Number number) return number.intValue();
        return value == null ? 0 : Integer.parseInt(value.toString());
    }

    @Override
    public long getLong(int column) {
        Object value = cell(column);
        if (value instanceof Number number) return number.longValue();
        return value == null ? 0 : Long.parseLong(value.toString());
    }

    @Override
    public float getFloat(int column) {
        Object value = cell(column);
        if (value instanceof Number number) return number.floatValue();
        return value == null ? 0 : Float.parseFloat(value.toString());
    }

    @Override
    public double getDouble(int column) {
        Object value = cell(column);
        if (value instanceof Number number) return number.doubleValue();
        return value == null ? 0 : Double.parseDouble(value.toString());
    }

    @Override
    public byte[] getBlob(int column) {
        return (byte[]) cell(column);
    }

    @Override
    public int getType(int column) {
        return Values.typeOf(cell(column));
    }

    @Override
    public boolean isNull(int column) {
        return cell(column) == null;
    }
}
