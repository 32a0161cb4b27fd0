package android.database.sqlite;

import android.database.AbstractWindowedCursor;
import android.database.CursorWindow;
import android.util.Log;
import java.util.HashMap;
import java.util.Map;

/** Its query runs when a row or the count is first wanted, and again for each row that is not in the window. */
public class SQLiteCursor extends AbstractWindowedCursor {

    private static final int UNKNOWN = -1;

    private final SQLiteCursorDriver driver;
    private final SQLiteQuery query;
    private Map<String, Integer> columnsByName;
    private int count = UNKNOWN;
    /** How many rows the first window held. */
    private int windowRows;
    private boolean fillsForwardOnly;

    public SQLiteCursor(SQLiteDatabase database, SQLiteCursorDriver driver, String editTable, SQLiteQuery query) {
        this(driver, editTable, query);
    }

    public SQLiteCursor(SQLiteCursorDriver driver, String editTable, SQLiteQuery query) {
        if (query == null) throw new IllegalArgumentException("query object cannot be null");
        this.driver = driver;
        this.query = query;
    }

    public SQLiteDatabase getDatabase() {
        return query.database;
    }

    public void setSelectionArguments(String[] arguments) {
        driver.setBindArguments(arguments);
    }

    public void setFillWindowForwardOnly(boolean forwardOnly) {
        fillsForwardOnly = forwardOnly;
    }

    @Override
    public String[] getColumnNames() {
        return query.columnNames();
    }

    /** Unlike in other cursors, case counts, and the last column of a name is found. */
    @Override
    public int getColumnIndex(String name) {
        if (columnsByName == null) {
            Map<String, Integer> columns = new HashMap<>();
            String[] names = query.columnNames();
            for (int column = 0; column < names.length; column++) columns.put(names[column], column);
            columnsByName = columns;
        }
        return columnsByName.getOrDefault(name.substring(name.lastIndexOf('.') + 1), -1);
    }

    @Override
    public int getCount() {
        if (count == UNKNOWN) fillAround(0);
        return count;
    }

    @Override
    public boolean onMove(int oldPosition, int newPosition) {
        int inWindow = mWindow == null ? -1 : newPosition - mWindow.getStartPosition();
        if (inWindow < 0 || inWindow >= mWindow.getNumRows()) fillAround(newPosition);
        return true;
    }

    /** Some rows before the wanted one are taken too, so that scrolling back does not run the query for each. */
    private void fillAround(int position) {
        if (mWindow == null) mWindow = new CursorWindow(getDatabase().getPath());
        boolean counts = count == UNKNOWN;
        int start = counts || fillsForwardOnly ? position : Math.max(position - windowRows / 3, 0);
        try {
            int seen = query.fill(mWindow, start, position, counts);
            if (counts) {
                count = seen;
                windowRows = mWindow.getNumRows();
            }
        } catch (RuntimeException e) {
            super.setWindow(null);
            throw e;
        }
    }

    @Override
    public void setWindow(CursorWindow window) {
        super.setWindow(window);
        count = UNKNOWN;
    }

    @Override
    public void deactivate() {
        super.deactivate();
        driver.cursorDeactivated();
    }

    @Override
    public boolean requery() {
        if (isClosed() || !getDatabase().isOpen()) return false;
        if (mWindow != null) mWindow.clear();
        mPos = -1;
        count = UNKNOWN;
        driver.cursorRequeried(this);
        try {
            return super.requery();
        } catch (IllegalStateException e) {
            Log.w("SQLiteCursor", "requery() failed " + e.getMessage(), e);
            return false;
        }
    }

    @Override
    public void close() {
        super.close();
        query.close();
        driver.cursorClosed();
    }
}
