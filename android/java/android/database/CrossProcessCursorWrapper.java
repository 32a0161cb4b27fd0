package android.database;

import android.internal.sqlite.Values;

public class CrossProcessCursorWrapper extends CursorWrapper implements CrossProcessCursor {

    public CrossProcessCursorWrapper(Cursor cursor) {
        super(cursor);
    }

    public void fillWindow(int position, CursorWindow window) {
        if (mCursor instanceof CrossProcessCursor able) able.fillWindow(position, window);
        else Values.fill(window, mCursor, position);
    }

    public CursorWindow getWindow() {
        return mCursor instanceof CrossProcessCursor able ? able.getWindow() : null;
    }

    public boolean onMove(int oldPosition, int newPosition) {
        return !(mCursor instanceof CrossProcessCursor able) || able.onMove(oldPosition, newPosition);
    }
}
