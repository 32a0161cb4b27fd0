package android.content;

import android.content.pm.PathPermission;
import android.content.pm.ProviderInfo;
import android.content.res.AssetFileDescriptor;
import android.content.res.Configuration;
import android.database.Cursor;
import android.internal.app.AppPackage;
import android.net.Uri;
import android.os.AsyncTask;
import android.os.Bundle;
import android.os.CancellationSignal;
import android.os.ParcelFileDescriptor;
import android.util.Log;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;

/** Only the app itself ever calls its providers, so no permission is checked. */
public abstract class ContentProvider implements ComponentCallbacks2 {

    public interface PipeDataWriter<T> {
        void writeDataToPipe(ParcelFileDescriptor output, Uri uri, String type, Bundle options, T arguments);
    }

    public final class CallingIdentity {

        private CallingIdentity() {}
    }

    /** Packers reach it by reflection. */
    private Context mContext;
    private String readPermission;
    private String writePermission;
    private PathPermission[] pathPermissions;

    public ContentProvider() {}

    public abstract boolean onCreate();

    public abstract Cursor query(Uri uri, String[] projection, String selection, String[] arguments, String order);

    public abstract String getType(Uri uri);

    public abstract Uri insert(Uri uri, ContentValues values);

    public abstract int update(Uri uri, ContentValues values, String selection, String[] arguments);

    public abstract int delete(Uri uri, String selection, String[] arguments);

    public void attachInfo(Context context, ProviderInfo info) {
        if (mContext != null) return;
        mContext = context;
        if (info != null) {
            readPermission = info.readPermission;
            writePermission = info.writePermission;
            pathPermissions = info.pathPermissions;
        }
        onCreate();
    }

    public final Context getContext() {
        return mContext;
    }

    public final Context requireContext() {
        if (mContext == null) throw new IllegalStateException("Cannot find context from the provider.");
        return mContext;
    }

    public final String getCallingPackage() {
        return AppPackage.name();
    }

    public final String getCallingPackageUnchecked() {
        return AppPackage.name();
    }

    public final String getCallingAttributionTag() {
        return null;
    }

    public final AttributionSource getCallingAttributionSource() {
        return AttributionSource.myAttributionSource();
    }

    public final CallingIdentity clearCallingIdentity() {
        return new CallingIdentity();
    }

    public final void restoreCallingIdentity(CallingIdentity identity) {}

    public final String getReadPermission() {
        return readPermission;
    }

    public final String getWritePermission() {
        return writePermission;
    }

    public final PathPermission[] getPathPermissions() {
        return pathPermissions;
    }

    protected final void setReadPermission(String permission) {
        readPermission = permission;
    }

    protected final void setWritePermission(String permission) {
        writePermission = permission;
    }

    protected final void setPathPermissions(PathPermission[] permissions) {
        pathPermissions = permissions;
    }

    protected boolean isTemporary() {
        return false;
    }

    public void onCallingPackageChanged() {}

    public void shutdown() {}

    @Override
    public void onConfigurationChanged(Configuration configuration) {}

    @Override
    public void onLowMemory() {}

    @Override
    public void onTrimMemory(int level) {}

    public Cursor query(
        Uri uri,
        String[] projection,
        String selection,
        String[] arguments,
        String order,
        CancellationSignal signal
    ) {
        return query(uri, projection, selection, arguments, order);
    }

    public Cursor query(Uri uri, String[] projection, Bundle extras, CancellationSignal signal) {
        QueryArguments query = QueryArguments.of(extras);
        return query(uri, projection, query.selection(), query.arguments(), query.order(), signal);
    }

    public Uri insert(Uri uri, ContentValues values, Bundle extras) {
        return insert(uri, values);
    }

    public int bulkInsert(Uri uri, ContentValues[] rows) {
        for (ContentValues row : rows) insert(uri, row);
        return rows.length;
    }

    public int update(Uri uri, ContentValues values, Bundle extras) {
        QueryArguments query = QueryArguments.of(extras);
        return update(uri, values, query.selection(), query.arguments());
    }

    public int delete(Uri uri, Bundle extras) {
        QueryArguments query = QueryArguments.of(extras);
        return delete(uri, query.selection(), query.arguments());
    }

    public ContentProviderResult[] applyBatch(String authority, ArrayList<ContentProviderOperation> operations)
        throws OperationApplicationException {
        return applyBatch(operations);
    }

    public ContentProviderResult[] applyBatch(ArrayList<ContentProviderOperation> operations)
        throws OperationApplicationException {
        ContentProviderResult[] results = new ContentProviderResult[operations.size()];
        for (int i = 0; i < results.length; i++) results[i] = operations.get(i).apply(this, results, i);
        return results;
    }

    public Bundle call(String authority, String method, String argument, Bundle extras) {
        return call(method, argument, extras);
    }

    public Bundle call(String method, String argument, Bundle extras) {
        return null;
    }

    public Uri canonicalize(Uri uri) {
        return null;
    }

    public Uri uncanonicalize(Uri uri) {
        return uri;
    }

    public boolean refresh(Uri uri, Bundle extras, CancellationSignal signal) {
        return false;
    }

    public String[] getStreamTypes(Uri uri, String typeFilter) {
        return null;
    }

    public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
        throw new FileNotFoundException("No files supported by provider at " + uri);
    }

    public ParcelFileDescriptor openFile(Uri uri, String mode, CancellationSignal signal) throws FileNotFoundException {
        return openFile(uri, mode);
    }

    public AssetFileDescriptor openAssetFile(Uri uri, String mode) throws FileNotFoundException {
        ParcelFileDescriptor file = openFile(uri, mode);
        return file == null ? null : new AssetFileDescriptor(file, 0, AssetFileDescriptor.UNKNOWN_LENGTH);
    }

    public AssetFileDescriptor openAssetFile(Uri uri, String mode, CancellationSignal signal)
        throws FileNotFoundException {
        return openAssetFile(uri, mode);
    }

    public AssetFileDescriptor openTypedAssetFile(Uri uri, String typeFilter, Bundle options)
        throws FileNotFoundException {
        if (!typeFilter.equals("*/*")) {
            String type = getType(uri);
            if (type == null || !ClipDescription.compareMimeTypes(type, typeFilter)) throw new FileNotFoundException(
                "Can't open " + uri + " as type " + typeFilter
            );
        }
        return openAssetFile(uri, "r");
    }

    public AssetFileDescriptor openTypedAssetFile(Uri uri, String typeFilter, Bundle options, CancellationSignal signal)
        throws FileNotFoundException {
        return openTypedAssetFile(uri, typeFilter, options);
    }

    protected final ParcelFileDescriptor openFileHelper(Uri uri, String mode) throws FileNotFoundException {
        final String column = "_data";
        String path;
        try (Cursor rows = query(uri, new String[] { column }, null, null, null)) {
            int count = rows == null ? 0 : rows.getCount();
            if (count != 1) throw new FileNotFoundException(
                (count == 0 ? "No entry for " : "Multiple items at ") + uri
            );
            rows.moveToFirst();
            int index = rows.getColumnIndex(column);
            path = index < 0 ? null : rows.getString(index);
        }
        if (path == null) throw new FileNotFoundException("Column " + column + " not found.");
        return ParcelFileDescriptor.open(new File(path), ParcelFileDescriptor.parseMode(mode));
    }

    public <T> ParcelFileDescriptor openPipeHelper(
        Uri uri,
        String type,
        Bundle options,
        T arguments,
        PipeDataWriter<T> writer
    ) throws FileNotFoundException {
        ParcelFileDescriptor[] ends;
        try {
            ends = ParcelFileDescriptor.createPipe();
        } catch (IOException e) {
            throw new FileNotFoundException("failure making pipe: " + e.getMessage());
        }
        AsyncTask.THREAD_POOL_EXECUTOR.execute(() -> {
            try (ParcelFileDescriptor output = ends[1]) {
                writer.writeDataToPipe(output, uri, type, options, arguments);
            } catch (IOException e) {
                Log.w("ContentProvider", "Failure closing pipe", e);
            }
        });
        return ends[0];
    }

    public void dump(FileDescriptor file, PrintWriter out, String[] args) {
        out.println("nothing to dump");
    }
}
