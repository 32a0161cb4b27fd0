package android.database;

import android.content.ContentResolver;
import android.internal.sqlite.Values;
import android.net.Uri;
import android.os.Bundle;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public abstract class AbstractCursor implements CrossProcessCursor {

    protected int mPos = -1;
    protected boolean mClosed;
    protected ContentResolver mContentResolver;
    // These three are left from when cursors could be written to. Only old subclasses use them.
    protected HashMap<Long, Map<String, Object>> mUpdatedRows = new HashMap<>();
    protected int mRowIdColumnIndex = -1;
    protected Long mCurrentRowID;

    private final DataSetObservable dataSetObservers = new DataSetObservable();
    private final ContentObservable contentObservers = new ContentObservable();
    private volatile List<Uri> notificationUris;
    /** It is null while the cursor is not watching those. */
    private ContentObserver watcher;
    private Bundle extras = Bundle.EMPTY;

    /** It does not keep its cursor alive. */
    protected static class SelfContentObserver extends ContentObserver {

        private final WeakReference<AbstractCursor> cursor;

        public SelfContentObserver(AbstractCursor cursor) {
            super(null);
            this.cursor = new WeakReference<>(cursor);
        }

        @Override
        public void onChange(boolean selfChange) {
            AbstractCursor alive = cursor.get();
            if (alive != null) alive.onChange(false);
        }
    }

    public abstract int getCount();

    public abstract String[] getColumnNames();

    public abstract String getString(int column);

    public abstract short getShort(int column);

    public abstract int getInt(int column);

    public abstract long getLong(int column);

    public abstract float getFloat(int column);

    public abstract double getDouble(int column);

    public abstract boolean isNull(int column);

    public int getType(int column) {
        return FIELD_TYPE_STRING;
    }

    public byte[] getBlob(int column) {
        throw new UnsupportedOperationException("getBlob is not supported");
    }

    public void copyStringToBuffer(int column, CharArrayBuffer buffer) {
        buffer.set(getString(column), 0);
    }

    public int getColumnCount() {
        return getColumnNames().length;
    }

    public String getColumnName(int column) {
        return getColumnNames()[column];
    }

    /** Case does not count, nor does the name of a table in front. */
    public int getColumnIndex(String name) {
        String wanted = name.substring(name.lastIndexOf('.') + 1);
        String[] names = getColumnNames();
        for (int column = 0; column < names.length; column++) {
            if (wanted.equalsIgnoreCase(names[column])) return column;
        }
        return -1;
    }

    public int getColumnIndexOrThrow(String name) {
        int column = getColumnIndex(name);
        if (column >= 0) return column;
        throw new IllegalArgumentException(
            "column '" + name + "' does not exist. Available columns: " + Arrays.toString(getColumnNames())
        );
    }

    public final int getPosition() {
        return mPos;
    }

    public final boolean moveToPosition(int position) {
        int count = getCount();
        if (position < 0 || position >= count) {
            mPos = position >= count ? count : -1;
            return false;
        }
        boolean hasMoved = position == mPos || onMove(mPos, position);
        mPos = hasMoved ? position : -1;
        return hasMoved;
    }

    public boolean onMove(int oldPosition, int newPosition) {
        return true;
    }

    public final boolean move(int offset) {
        return moveToPosition(mPos + offset);
    }

    public final boolean moveToFirst() {
        return moveToPosition(0);
    }

    public final boolean moveToLast() {
        return moveToPosition(getCount() - 1);
    }

    public final boolean moveToNext() {
        return move(1);
    }

    public final boolean moveToPrevious() {
        return move(-1);
    }

    public final boolean isFirst() {
        return mPos == 0 && getCount() > 0;
    }

    public final boolean isLast() {
        return mPos >= 0 && mPos == getCount() - 1;
    }

    public final boolean isBeforeFirst() {
        return getCount() == 0 || mPos == -1;
    }

    public final boolean isAfterLast() {
        return getCount() == 0 || mPos == getCount();
    }

    protected void checkPosition() {
        if (mPos == -1 || mPos == getCount()) throw new CursorIndexOutOfBoundsException(mPos, getCount());
    }

    public CursorWindow getWindow() {
        return null;
    }

    public void fillWindow(int position, CursorWindow window) {
        Values.fill(window, this, position);
    }

    public boolean getWantsAllOnMoveCalls() {
        return false;
    }

    protected boolean isFieldUpdated(int column) {
        return false;
    }

    protected Object getUpdatedField(int column) {
        return null;
    }

    public Bundle getExtras() {
        return extras;
    }

    public void setExtras(Bundle extras) {
        this.extras = extras == null ? Bundle.EMPTY : extras;
    }

    public Bundle respond(Bundle extras) {
        return Bundle.EMPTY;
    }

    public void deactivate() {
        invalidate();
    }

    private void invalidate() {
        stopWatching();
        dataSetObservers.notifyInvalidated();
        release();
    }

    /** Lets go of the rows. */
    void release() {}

    public boolean requery() {
        startWatching();
        dataSetObservers.notifyChanged();
        return true;
    }

    public boolean isClosed() {
        return mClosed;
    }

    public void close() {
        mClosed = true;
        contentObservers.unregisterAll();
        invalidate();
    }

    @Override
    protected void finalize() {
        stopWatching();
    }

    public void registerDataSetObserver(DataSetObserver observer) {
        dataSetObservers.registerObserver(observer);
    }

    public void unregisterDataSetObserver(DataSetObserver observer) {
        dataSetObservers.unregisterObserver(observer);
    }

    public void registerContentObserver(ContentObserver observer) {
        contentObservers.registerObserver(observer);
    }

    public void unregisterContentObserver(ContentObserver observer) {
        if (!mClosed) contentObservers.unregisterObserver(observer);
    }

    protected void onChange(boolean selfChange) {
        contentObservers.dispatchChange(selfChange, null);
        if (!selfChange || notificationUris == null) return;
        for (Uri uri : notificationUris) mContentResolver.notifyChange(uri, watcher);
    }

    public Uri getNotificationUri() {
        return notificationUris == null ? null : notificationUris.get(0);
    }

    @Override
    public List<Uri> getNotificationUris() {
        return notificationUris;
    }

    public void setNotificationUri(ContentResolver resolver, Uri uri) {
        setNotificationUris(resolver, Arrays.asList(uri));
    }

    @Override
    public void setNotificationUris(ContentResolver resolver, List<Uri> uris) {
        stopWatching();
        mContentResolver = resolver;
        notificationUris = uris;
        startWatching();
    }

    private void startWatching() {
        synchronized (contentObservers) {
            if (watcher != null || notificationUris == null) return;
            watcher = new SelfContentObserver(this);
            for (Uri uri : notificationUris) mContentResolver.registerContentObserver(uri, true, watcher);
        }
    }

    private void stopWatching() {
        synchronized (contentObservers) {
            if (watcher != null) mContentResolver.unregisterContentObserver(watcher);
            watcher = null;
        }
    }
}
