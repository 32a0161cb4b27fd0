package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.CancellationSignal;
import android.os.OperationCanceledException;

public class CursorLoader extends AsyncTaskLoader<Cursor> {

    private final ForceLoadContentObserver observer = new ForceLoadContentObserver();
    private Uri uri;
    private String[] projection;
    private String selection;
    private String[] selectionArgs;
    private String sortOrder;
    private Cursor current;
    private volatile CancellationSignal signal;

    public CursorLoader(Context context) {
        super(context);
    }

    public CursorLoader(
        Context context,
        Uri uri,
        String[] projection,
        String selection,
        String[] selectionArgs,
        String sortOrder
    ) {
        super(context);
        this.uri = uri;
        this.projection = projection;
        this.selection = selection;
        this.selectionArgs = selectionArgs;
        this.sortOrder = sortOrder;
    }

    public Uri getUri() {
        return uri;
    }

    public void setUri(Uri uri) {
        this.uri = uri;
    }

    public String[] getProjection() {
        return projection;
    }

    public void setProjection(String[] projection) {
        this.projection = projection;
    }

    public String getSelection() {
        return selection;
    }

    public void setSelection(String selection) {
        this.selection = selection;
    }

    public String[] getSelectionArgs() {
        return selectionArgs;
    }

    public void setSelectionArgs(String[] selectionArgs) {
        this.selectionArgs = selectionArgs;
    }

    public String getSortOrder() {
        return sortOrder;
    }

    public void setSortOrder(String sortOrder) {
        this.sortOrder = sortOrder;
    }

    @Override
    public Cursor loadInBackground() {
        signal = new CancellationSignal();
        if (isLoadInBackgroundCanceled()) throw new OperationCanceledException();
        Cursor cursor = getContext()
            .getContentResolver()
            .query(uri, projection, selection, selectionArgs, sortOrder, signal);
        if (cursor != null) cursor.registerContentObserver(observer);
        return cursor;
    }

    @Override
    public void cancelLoadInBackground() {
        if (signal != null) signal.cancel();
    }

    @Override
    public void deliverResult(Cursor cursor) {
        if (isReset()) {
            close(cursor);
            return;
        }
        Cursor replaced = current;
        current = cursor;
        if (isStarted()) super.deliverResult(cursor);
        if (replaced != cursor) close(replaced);
    }

    private static void close(Cursor cursor) {
        if (cursor != null && !cursor.isClosed()) cursor.close();
    }

    @Override
    public void onCanceled(Cursor cursor) {
        close(cursor);
    }

    @Override
    protected void onStartLoading() {
        if (current != null) deliverResult(current);
        if (takeContentChanged() || current == null) forceLoad();
    }

    @Override
    protected void onStopLoading() {
        cancelLoad();
    }

    @Override
    protected void onReset() {
        onStopLoading();
        close(current);
        current = null;
    }
}
