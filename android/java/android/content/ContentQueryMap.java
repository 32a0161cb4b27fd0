package android.content;

import android.database.ContentObserver;
import android.database.Cursor;
import android.os.Handler;
import java.util.HashMap;
import java.util.Map;
import java.util.Observable;

public class ContentQueryMap extends Observable {

    private final Cursor cursor;
    private final int keyColumn;
    private final ContentObserver observer;
    private boolean keepsUpdated;
    private boolean isStale;
    private Map<String, ContentValues> rows;

    public ContentQueryMap(Cursor cursor, String keyName, boolean keepUpdated, Handler handler) {
        this.cursor = cursor;
        keyColumn = cursor.getColumnIndexOrThrow(keyName);
        observer = new ContentObserver(handler) {
            @Override
            public void onChange(boolean selfChange) {
                if (countObservers() > 0) requery();
                else isStale = true;
            }
        };
        read();
        setKeepUpdated(keepUpdated);
    }

    public void setKeepUpdated(boolean keepUpdated) {
        if (keepUpdated == keepsUpdated) return;
        keepsUpdated = keepUpdated;
        if (keepUpdated) {
            cursor.registerContentObserver(observer);
            isStale = true;
        } else {
            cursor.unregisterContentObserver(observer);
        }
    }

    private synchronized void read() {
        rows = new HashMap<>();
        if (cursor.isClosed()) return;
        cursor.moveToPosition(-1);
        while (cursor.moveToNext()) {
            ContentValues row = new ContentValues();
            for (int i = 0; i < cursor.getColumnCount(); i++) {
                if (i != keyColumn) row.put(cursor.getColumnName(i), cursor.getString(i));
            }
            rows.put(cursor.getString(keyColumn), row);
        }
    }

    public void requery() {
        isStale = false;
        if (cursor.isClosed() || !cursor.requery()) return;
        read();
        setChanged();
        notifyObservers();
    }

    public synchronized Map<String, ContentValues> getRows() {
        if (isStale) requery();
        return rows;
    }

    public synchronized ContentValues getValues(String key) {
        return getRows().get(key);
    }

    public synchronized void close() {
        setKeepUpdated(false);
        cursor.close();
    }
}
