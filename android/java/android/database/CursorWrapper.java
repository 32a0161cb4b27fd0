package android.database;

import android.content.ContentResolver;
import android.net.Uri;
import android.os.Bundle;
import java.util.List;

public class CursorWrapper implements Cursor {

    /** Apps reach this by its name. */
    protected final Cursor mCursor;

    public CursorWrapper(Cursor cursor) {
        mCursor = cursor;
    }

    public Cursor getWrappedCursor() {
        return mCursor;
    }

    public void close() {
        mCursor.close();
    }

    public void copyStringToBuffer(int column, CharArrayBuffer buffer) {
        mCursor.copyStringToBuffer(column, buffer);
    }

    public void deactivate() {
        mCursor.deactivate();
    }

    public byte[] getBlob(int column) {
        return mCursor.getBlob(column);
    }

    public int getColumnCount() {
        return mCursor.getColumnCount();
    }

    public int getColumnIndex(String name) {
        return mCursor.getColumnIndex(name);
    }

    public int getColumnIndexOrThrow(String name) throws IllegalArgumentException {
        return mCursor.getColumnIndexOrThrow(name);
    }

    public String getColumnName(int column) {
        return mCursor.getColumnName(column);
    }

    public String[] getColumnNames() {
        return mCursor.getColumnNames();
    }

    public int getCount() {
        return mCursor.getCount();
    }

    public double getDouble(int column) {
        return mCursor.getDouble(column);
    }

    public Bundle getExtras() {
        return mCursor.getExtras();
    }

    public float getFloat(int column) {
        return mCursor.getFloat(column);
    }

    public int getInt(int column) {
        return mCursor.getInt(column);
    }

    public long getLong(int column) {
        return mCursor.getLong(column);
    }

    public Uri getNotificationUri() {
        return mCursor.getNotificationUri();
    }

    public List<Uri> getNotificationUris() {
        return mCursor.getNotificationUris();
    }

    public int getPosition() {
        return mCursor.getPosition();
    }

    public short getShort(int column) {
        return mCursor.getShort(column);
    }

    public String getString(int column) {
        return mCursor.getString(column);
    }

    public int getType(int column) {
        return mCursor.getType(column);
    }

    public boolean getWantsAllOnMoveCalls() {
        return mCursor.getWantsAllOnMoveCalls();
    }

    public boolean isAfterLast() {
        return mCursor.isAfterLast();
    }

    public boolean isBeforeFirst() {
        return mCursor.isBeforeFirst();
    }

    public boolean isClosed() {
        return mCursor.isClosed();
    }

    public boolean isFirst() {
        return mCursor.isFirst();
    }

    public boolean isLast() {
        return mCursor.isLast();
    }

    public boolean isNull(int column) {
        return mCursor.isNull(column);
    }

    public boolean move(int offset) {
        return mCursor.move(offset);
    }

    public boolean moveToFirst() {
        return mCursor.moveToFirst();
    }

    public boolean moveToLast() {
        return mCursor.moveToLast();
    }

    public boolean moveToNext() {
        return mCursor.moveToNext();
    }

    public boolean moveToPosition(int position) {
        return mCursor.moveToPosition(position);
    }

    public boolean moveToPrevious() {
        return mCursor.moveToPrevious();
    }

    public void registerContentObserver(ContentObserver observer) {
        mCursor.registerContentObserver(observer);
    }

    public void registerDataSetObserver(DataSetObserver observer) {
        mCursor.registerDataSetObserver(observer);
    }

    public boolean requery() {
        return mCursor.requery();
    }

    public Bundle respond(Bundle extras) {
        return mCursor.respond(extras);
    }

    public void setExtras(Bundle extras) {
        mCursor.setExtras(extras);
    }

    public void setNotificationUri(ContentResolver resolver, Uri uri) {
        mCursor.setNotificationUri(resolver, uri);
    }

    public void setNotificationUris(ContentResolver resolver, List<Uri> uris) {
        mCursor.setNotificationUris(resolver, uris);
    }

    public void unregisterContentObserver(ContentObserver observer) {
        mCursor.unregisterContentObserver(observer);
    }

    public void unregisterDataSetObserver(DataSetObserver observer) {
        mCursor.unregisterDataSetObserver(observer);
    }
}
