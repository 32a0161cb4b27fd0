package android.database;

import java.util.ArrayList;
import java.util.List;

public class MergeCursor extends AbstractCursor {

    private final List<Cursor> parts = new ArrayList<>();
    /** The part that has the current row. */
    private Cursor current;

    public MergeCursor(Cursor[] cursors) {
        current = cursors[0];
        DataSetObserver forgetPosition = new DataSetObserver() {
            @Override
            public void onChanged() {
                mPos = -1;
            }

            @Override
            public void onInvalidated() {
                mPos = -1;
            }
        };
        for (Cursor cursor : cursors) {
            if (cursor == null) continue;
            parts.add(cursor);
            cursor.registerDataSetObserver(forgetPosition);
        }
    }

    @Override
    public int getCount() {
        int count = 0;
        for (Cursor part : parts) count += part.getCount();
        return count;
    }

    @Override
    public boolean onMove(int oldPosition, int newPosition) {
        int rest = newPosition;
        for (Cursor part : parts) {
            if (rest < part.getCount()) {
                current = part;
                return part.moveToPosition(rest);
            }
            rest -= part.getCount();
        }
        current = null;
        return false;
    }

    @Override
    public String[] getColumnNames() {
        return current == null ? new String[0] : current.getColumnNames();
    }

    @Override
    public String getString(int column) {
        return current.getString(column);
    }

    @Override
    public short getShort(int column) {
        return current.getShort(column);
    }

    @Override
    public int getInt(int column) {
        return current.getInt(column);
    }

    @Override
    public long getLong(int column) {
        return current.getLong(column);
    }

    @Override
    public float getFloat(int column) {
        return current.getFloat(column);
    }

    @Override
    public double getDouble(int column) {
        return current.getDouble(column);
    }

    @Override
    public byte[] getBlob(int column) {
        return current.getBlob(column);
    }

    @Override
    public int getType(int column) {
        return current.getType(column);
    }

    @Override
    public boolean isNull(int column) {
        return current.isNull(column);
    }

    @Override
    public boolean requery() {
        for (Cursor part : parts) {
            if (!part.requery()) return false;
        }
        return true;
    }

    @Override
    public void deactivate() {
        for (Cursor part : parts) part.deactivate();
        super.deactivate();
    }

    @Override
    public void close() {
        for (Cursor part : parts) part.close();
        super.close();
    }

    @Override
    public void registerContentObserver(ContentObserver observer) {
        for (Cursor part : parts) part.registerContentObserver(observer);
    }

    @Override
    public void unregisterContentObserver(ContentObserver observer) {
        for (Cursor part : parts) part.unregisterContentObserver(observer);
    }

    @Override
    public void registerDataSetObserver(DataSetObserver observer) {
        for (Cursor part : parts) part.registerDataSetObserver(observer);
    }

    @Override
    public void unregisterDataSetObserver(DataSetObserver observer) {
        for (Cursor part : parts) part.unregisterDataSetObserver(observer);
    }
}
