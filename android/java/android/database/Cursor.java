package android.database;

import android.content.ContentResolver;
import android.net.Uri;
import android.os.Bundle;
import java.io.Closeable;
import java.util.List;

public interface Cursor extends Closeable {
    int FIELD_TYPE_NULL = 0;
    int FIELD_TYPE_INTEGER = 1;
    int FIELD_TYPE_FLOAT = 2;
    int FIELD_TYPE_STRING = 3;
    int FIELD_TYPE_BLOB = 4;

    void close();
    void copyStringToBuffer(int column, CharArrayBuffer buffer);
    void deactivate();
    byte[] getBlob(int column);
    int getColumnCount();
    int getColumnIndex(String name);
    int getColumnIndexOrThrow(String name) throws IllegalArgumentException;
    String getColumnName(int column);
    String[] getColumnNames();
    int getCount();
    double getDouble(int column);
    Bundle getExtras();
    float getFloat(int column);
    int getInt(int column);
    long getLong(int column);
    Uri getNotificationUri();
    int getPosition();
    short getShort(int column);
    String getString(int column);
    int getType(int column);
    boolean getWantsAllOnMoveCalls();
    boolean isAfterLast();
    boolean isBeforeFirst();
    boolean isClosed();
    boolean isFirst();
    boolean isLast();
    boolean isNull(int column);
    boolean move(int offset);
    boolean moveToFirst();
    boolean moveToLast();
    boolean moveToNext();
    boolean moveToPosition(int position);
    boolean moveToPrevious();
    void registerContentObserver(ContentObserver observer);
    void registerDataSetObserver(DataSetObserver observer);
    boolean requery();
    Bundle respond(Bundle extras);
    void setExtras(Bundle extras);
    void setNotificationUri(ContentResolver resolver, Uri uri);
    void unregisterContentObserver(ContentObserver observer);
    void unregisterDataSetObserver(DataSetObserver observer);

    default List<Uri> getNotificationUris() {
        Uri uri = getNotificationUri();
        return uri == null ? null : List.of(uri);
    }

    default void setNotificationUris(ContentResolver resolver, List<Uri> uris) {
        setNotificationUri(resolver, uris.get(0));
    }
}
