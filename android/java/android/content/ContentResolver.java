package android.content;

import android.accounts.Account;
import android.app.ActivityThread;
import android.content.pm.PackageManager;
import android.content.res.AssetFileDescriptor;
import android.content.res.Resources;
import android.database.ContentObserver;
import android.database.CrossProcessCursorWrapper;
import android.database.Cursor;
import android.internal.app.Observers;
import android.net.Uri;
import android.os.Bundle;
import android.os.CancellationSignal;
import android.os.FileUtils;
import android.os.ParcelFileDescriptor;
import android.os.RemoteException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;

/** Reaches the app's own providers, which are all that the device has. It has no accounts, so nothing is synced. */
public abstract class ContentResolver {

    public static final String ANY_CURSOR_ITEM_TYPE = "vnd.android.cursor.item/*";
    public static final String CURSOR_DIR_BASE_TYPE = "vnd.android.cursor.dir";
    public static final String CURSOR_ITEM_BASE_TYPE = "vnd.android.cursor.item";
    public static final String EXTRA_HONORED_ARGS = "android.content.extra.HONORED_ARGS";
    public static final String EXTRA_REFRESH_SUPPORTED = "android.content.extra.REFRESH_SUPPORTED";
    public static final String EXTRA_SIZE = "android.content.extra.SIZE";
    public static final String EXTRA_TOTAL_COUNT = "android.content.extra.TOTAL_COUNT";
    public static final String QUERY_ARG_GROUP_COLUMNS = "android:query-arg-group-columns";
    public static final String QUERY_ARG_LIMIT = "android:query-arg-limit";
    public static final String QUERY_ARG_OFFSET = "android:query-arg-offset";
    public static final String QUERY_ARG_SORT_COLLATION = "android:query-arg-sort-collation";
    public static final String QUERY_ARG_SORT_COLUMNS = "android:query-arg-sort-columns";
    public static final String QUERY_ARG_SORT_DIRECTION = "android:query-arg-sort-direction";
    public static final String QUERY_ARG_SORT_LOCALE = "android:query-arg-sort-locale";
    public static final String QUERY_ARG_SQL_GROUP_BY = "android:query-arg-sql-group-by";
    public static final String QUERY_ARG_SQL_HAVING = "android:query-arg-sql-having";
    public static final String QUERY_ARG_SQL_LIMIT = "android:query-arg-sql-limit";
    public static final String QUERY_ARG_SQL_SELECTION = "android:query-arg-sql-selection";
    public static final String QUERY_ARG_SQL_SELECTION_ARGS = "android:query-arg-sql-selection-args";
    public static final String QUERY_ARG_SQL_SORT_ORDER = "android:query-arg-sql-sort-order";
    public static final String SCHEME_ANDROID_RESOURCE = "android.resource";
    public static final String SCHEME_CONTENT = "content";
    public static final String SCHEME_FILE = "file";
    public static final String SYNC_EXTRAS_ACCOUNT = "account";
    public static final String SYNC_EXTRAS_DISCARD_LOCAL_DELETIONS = "discard_deletions";
    public static final String SYNC_EXTRAS_DO_NOT_RETRY = "do_not_retry";
    public static final String SYNC_EXTRAS_EXPEDITED = "expedited";
    public static final String SYNC_EXTRAS_FORCE = "force";
    public static final String SYNC_EXTRAS_IGNORE_BACKOFF = "ignore_backoff";
    public static final String SYNC_EXTRAS_IGNORE_SETTINGS = "ignore_settings";
    public static final String SYNC_EXTRAS_INITIALIZE = "initialize";
    public static final String SYNC_EXTRAS_MANUAL = "force";
    public static final String SYNC_EXTRAS_OVERRIDE_TOO_MANY_DELETIONS = "deletions_override";
    public static final String SYNC_EXTRAS_REQUIRE_CHARGING = "require_charging";
    public static final String SYNC_EXTRAS_SCHEDULE_AS_EXPEDITED_JOB = "schedule_as_expedited_job";
    public static final String SYNC_EXTRAS_UPLOAD = "upload";
    public static final int QUERY_SORT_DIRECTION_ASCENDING = 0;
    public static final int NOTIFY_SYNC_TO_NETWORK = 1;
    public static final int QUERY_SORT_DIRECTION_DESCENDING = 1;
    public static final int SYNC_OBSERVER_TYPE_SETTINGS = 1;
    public static final int NOTIFY_SKIP_NOTIFY_FOR_DESCENDANTS = 2;
    public static final int SYNC_OBSERVER_TYPE_PENDING = 2;
    public static final int NOTIFY_INSERT = 4;
    public static final int SYNC_OBSERVER_TYPE_ACTIVE = 4;
    public static final int NOTIFY_UPDATE = 8;
    public static final int NOTIFY_DELETE = 16;

    private final Context context;
    /** The provider of every authority, if this resolver wraps one. */
    private ContentProvider wrapped;

    public ContentResolver(Context context) {
        this.context = context;
    }

    public static ContentResolver wrap(ContentProvider provider) {
        ContentResolver resolver = new ContentResolver(provider.getContext()) {};
        resolver.wrapped = provider;
        return resolver;
    }

    public static ContentResolver wrap(ContentProviderClient client) {
        return wrap(client.getLocalContentProvider());
    }

    /** Returns null if there is none. */
    private ContentProvider find(String authority) {
        if (wrapped != null) return wrapped;
        return authority == null ? null : ActivityThread.get().provider(authority);
    }

    private ContentProvider find(Uri uri) {
        return SCHEME_CONTENT.equals(uri.getScheme()) ? find(uri.getAuthority()) : null;
    }

    private static ContentProvider known(ContentProvider provider, Object name) {
        if (provider == null) throw new IllegalArgumentException("Unknown URL " + name);
        return provider;
    }

    private ContentProvider require(Uri uri) {
        return known(find(uri), uri);
    }

    private ContentProvider requireForFile(Uri uri) throws FileNotFoundException {
        ContentProvider provider = find(uri);
        if (provider == null) throw new FileNotFoundException("No content provider: " + uri);
        return provider;
    }

    public final ContentProviderClient acquireContentProviderClient(Uri uri) {
        return SCHEME_CONTENT.equals(uri.getScheme()) ? acquireContentProviderClient(uri.getAuthority()) : null;
    }

    public final ContentProviderClient acquireContentProviderClient(String authority) {
        ContentProvider provider = find(authority);
        return provider == null ? null : new ContentProviderClient(provider, authority);
    }

    public final ContentProviderClient acquireUnstableContentProviderClient(Uri uri) {
        return acquireContentProviderClient(uri);
    }

    public final ContentProviderClient acquireUnstableContentProviderClient(String authority) {
        return acquireContentProviderClient(authority);
    }

    public final String getType(Uri uri) {
        ContentProvider provider = find(uri);
        return provider == null ? null : provider.getType(uri);
    }

    public String[] getStreamTypes(Uri uri, String typeFilter) {
        ContentProvider provider = find(uri);
        return provider == null ? null : provider.getStreamTypes(uri, typeFilter);
    }

    public final Uri canonicalize(Uri uri) {
        ContentProvider provider = find(uri);
        return provider == null ? null : provider.canonicalize(uri);
    }

    public final Uri uncanonicalize(Uri uri) {
        ContentProvider provider = find(uri);
        return provider == null ? null : provider.uncanonicalize(uri);
    }

    public final boolean refresh(Uri uri, Bundle extras, CancellationSignal signal) {
        ContentProvider provider = find(uri);
        return provider != null && provider.refresh(uri, extras, signal);
    }

    public final Cursor query(Uri uri, String[] projection, String selection, String[] arguments, String order) {
        return query(uri, projection, selection, arguments, order, null);
    }

    public final Cursor query(
        Uri uri,
        String[] projection,
        String selection,
        String[] arguments,
        String order,
        CancellationSignal signal
    ) {
        return query(uri, projection, new QueryArguments(selection, arguments, order).toBundle(), signal);
    }

    public final Cursor query(Uri uri, String[] projection, Bundle extras, CancellationSignal signal) {
        ContentProvider provider = find(uri);
        if (provider == null) return null;
        if (signal != null) signal.throwIfCanceled();
        Cursor cursor = provider.query(uri, projection, extras, signal);
        if (cursor == null) return null;
        try {
            cursor.getCount(); // This runs the query, so that it fails here if it does.
        } catch (RuntimeException e) {
            cursor.close();
            throw e;
        }
        return new CrossProcessCursorWrapper(cursor);
    }

    public final Uri insert(Uri uri, ContentValues values) {
        return insert(uri, values, null);
    }

    public final Uri insert(Uri uri, ContentValues values, Bundle extras) {
        return require(uri).insert(uri, values, extras);
    }

    public final int bulkInsert(Uri uri, ContentValues[] rows) {
        return require(uri).bulkInsert(uri, Objects.requireNonNull(rows));
    }

    public final int update(Uri uri, ContentValues values, String selection, String[] arguments) {
        return update(uri, values, new QueryArguments(selection, arguments, null).toBundle());
    }

    public final int update(Uri uri, ContentValues values, Bundle extras) {
        return require(uri).update(uri, values, extras);
    }

    public final int delete(Uri uri, String selection, String[] arguments) {
        return delete(uri, new QueryArguments(selection, arguments, null).toBundle());
    }

    public final int delete(Uri uri, Bundle extras) {
        return require(uri).delete(uri, extras);
    }

    public final Bundle call(Uri uri, String method, String argument, Bundle extras) {
        return call(uri.getAuthority(), method, argument, extras);
    }

    public final Bundle call(String authority, String method, String argument, Bundle extras) {
        return known(find(authority), authority).call(authority, method, argument, extras);
    }

    public ContentProviderResult[] applyBatch(String authority, ArrayList<ContentProviderOperation> operations)
        throws RemoteException, OperationApplicationException {
        return known(find(authority), authority).applyBatch(authority, operations);
    }

    // Files

    public final InputStream openInputStream(Uri uri) throws FileNotFoundException {
        if (SCHEME_FILE.equals(uri.getScheme())) return new FileInputStream(uri.getPath());
        if (SCHEME_ANDROID_RESOURCE.equals(uri.getScheme())) return openResource(uri, Resources::openRawResource);
        AssetFileDescriptor file = openAssetFileDescriptor(uri, "r");
        try {
            return file == null ? null : file.createInputStream();
        } catch (IOException e) {
            throw new FileNotFoundException("Unable to create stream: " + e.getMessage());
        }
    }

    public final OutputStream openOutputStream(Uri uri) throws FileNotFoundException {
        return openOutputStream(uri, "w");
    }

    public final OutputStream openOutputStream(Uri uri, String mode) throws FileNotFoundException {
        AssetFileDescriptor file = openAssetFileDescriptor(uri, mode);
        try {
            return file == null ? null : file.createOutputStream();
        } catch (IOException e) {
            throw new FileNotFoundException("Unable to create stream: " + e.getMessage());
        }
    }

    public final ParcelFileDescriptor openFile(Uri uri, String mode, CancellationSignal signal)
        throws FileNotFoundException {
        return openFileDescriptor(uri, mode, signal);
    }

    public final ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
        return openFileDescriptor(uri, mode, null);
    }

    public final ParcelFileDescriptor openFileDescriptor(Uri uri, String mode, CancellationSignal signal)
        throws FileNotFoundException {
        AssetFileDescriptor file = openAssetFileDescriptor(uri, mode, signal);
        if (file == null) return null;
        if (file.getDeclaredLength() < 0) return file.getParcelFileDescriptor();
        FileUtils.closeQuietly(file);
        throw new FileNotFoundException("Not a whole file");
    }

    public final AssetFileDescriptor openAssetFile(Uri uri, String mode, CancellationSignal signal)
        throws FileNotFoundException {
        return openAssetFileDescriptor(uri, mode, signal);
    }

    public final AssetFileDescriptor openAssetFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
        return openAssetFileDescriptor(uri, mode, null);
    }

    public final AssetFileDescriptor openAssetFileDescriptor(Uri uri, String mode, CancellationSignal signal)
        throws FileNotFoundException {
        boolean onlyReads = mode.equals("r");
        if (SCHEME_ANDROID_RESOURCE.equals(uri.getScheme())) {
            if (!onlyReads) throw new FileNotFoundException("Can't write resources: " + uri);
            return openResource(uri, Resources::openRawResourceFd);
        }
        if (SCHEME_FILE.equals(uri.getScheme())) {
            ParcelFileDescriptor file = ParcelFileDescriptor.open(
                new File(uri.getPath()),
                ParcelFileDescriptor.parseMode(mode)
            );
            return new AssetFileDescriptor(file, 0, AssetFileDescriptor.UNKNOWN_LENGTH);
        }
        return onlyReads
            ? openTypedAssetFile(uri, "*/*", null, signal)
            : requireForFile(uri).openAssetFile(uri, mode, signal);
    }

    public final AssetFileDescriptor openTypedAssetFile(
        Uri uri,
        String typeFilter,
        Bundle options,
        CancellationSignal signal
    ) throws FileNotFoundException {
        return requireForFile(uri).openTypedAssetFile(uri, typeFilter, options, signal);
    }

    public final AssetFileDescriptor openTypedAssetFileDescriptor(Uri uri, String typeFilter, Bundle options)
        throws FileNotFoundException {
        return openTypedAssetFile(uri, typeFilter, options, null);
    }

    public final AssetFileDescriptor openTypedAssetFileDescriptor(
        Uri uri,
        String typeFilter,
        Bundle options,
        CancellationSignal signal
    ) throws FileNotFoundException {
        return openTypedAssetFile(uri, typeFilter, options, signal);
    }

    /** The URI is android.resource://PACKAGE/ID or android.resource://PACKAGE/TYPE/NAME. */
    private <T> T openResource(Uri uri, BiFunction<Resources, Integer, T> open) throws FileNotFoundException {
        List<String> path = uri.getPathSegments();
        try {
            Resources resources = context.getPackageManager().getResourcesForApplication(uri.getAuthority());
            int id = switch (path.size()) {
                case 1 -> Integer.parseInt(path.get(0));
                case 2 -> resources.getIdentifier(path.get(1), path.get(0), uri.getAuthority());
                default -> 0;
            };
            return open.apply(resources, id);
        } catch (PackageManager.NameNotFoundException | Resources.NotFoundException | NumberFormatException e) {
            throw new FileNotFoundException("No resource found for: " + uri);
        }
    }

    // Observers

    public final void registerContentObserver(Uri uri, boolean watchesDescendants, ContentObserver observer) {
        Observers.register(uri, watchesDescendants, observer);
    }

    public final void unregisterContentObserver(ContentObserver observer) {
        Observers.unregister(observer);
    }

    public void notifyChange(Uri uri, ContentObserver cause) {
        notifyChange(uri, cause, true);
    }

    public void notifyChange(Uri uri, ContentObserver cause, boolean syncs) {
        notifyChange(uri, cause, syncs ? NOTIFY_SYNC_TO_NETWORK : 0);
    }

    public void notifyChange(Uri uri, ContentObserver cause, int flags) {
        notifyChange(List.of(uri), cause, flags);
    }

    public void notifyChange(Collection<Uri> uris, ContentObserver cause, int flags) {
        Observers.notify(uris, cause, flags);
    }

    // What takes another app or an account

    public List<UriPermission> getPersistedUriPermissions() {
        return new ArrayList<>();
    }

    public List<UriPermission> getOutgoingPersistedUriPermissions() {
        return new ArrayList<>();
    }

    public void takePersistableUriPermission(Uri uri, int flags) {
        throw new SecurityException("No persistable permission grants found for " + uri);
    }

    public void releasePersistableUriPermission(Uri uri, int flags) {
        throw new SecurityException("No permission grants found for " + uri);
    }

    public static boolean getMasterSyncAutomatically() {
        return false;
    }

    public static boolean getSyncAutomatically(Account account, String authority) {
        return false;
    }

    public static boolean isSyncActive(Account account, String authority) {
        return false;
    }

    public static boolean isSyncPending(Account account, String authority) {
        return false;
    }

    public static int getIsSyncable(Account account, String authority) {
        return 0;
    }

    public static SyncInfo getCurrentSync() {
        return null;
    }

    public static List<SyncInfo> getCurrentSyncs() {
        return new ArrayList<>();
    }

    public static List<PeriodicSync> getPeriodicSyncs(Account account, String authority) {
        return new ArrayList<>();
    }

    public static SyncAdapterType[] getSyncAdapterTypes() {
        return new SyncAdapterType[0];
    }

    public static void requestSync(Account account, String authority, Bundle extras) {
        validateSyncExtrasBundle(extras);
    }

    public static void cancelSync(Account account, String authority) {}

    public void startSync(Uri uri, Bundle extras) {
        validateSyncExtrasBundle(extras);
    }

    public void cancelSync(Uri uri) {}

    public static void validateSyncExtrasBundle(Bundle extras) {
        if (extras == null) throw new IllegalArgumentException("error unparceling Bundle");
        for (String key : extras.keySet()) {
            Object value = extras.get(key);
            boolean isNumber =
                value instanceof Integer || value instanceof Long || value instanceof Float || value instanceof Double;
            boolean fits =
                value == null ||
                isNumber ||
                value instanceof Boolean ||
                value instanceof String ||
                value instanceof Account;
            if (!fits) throw new IllegalArgumentException("unexpected value type: " + value.getClass().getName());
        }
    }
}
