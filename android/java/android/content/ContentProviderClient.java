package android.content;

import android.content.res.AssetFileDescriptor;
import android.database.Cursor;
import android.net.Uri;
import android.os.Bundle;
import android.os.CancellationSignal;
import android.os.ParcelFileDescriptor;
import android.os.RemoteException;
import java.io.FileNotFoundException;
import java.util.ArrayList;

public class ContentProviderClient implements AutoCloseable {

    private final ContentProvider provider;
    private final ContentResolver resolver;
    private final String authority;
    private boolean isReleased;

    ContentProviderClient(ContentProvider provider, String authority) {
        this.provider = provider;
        this.authority = authority;
        resolver = ContentResolver.wrap(provider);
    }

    public ContentProvider getLocalContentProvider() {
        return provider;
    }

    public Cursor query(Uri uri, String[] projection, String selection, String[] arguments, String order)
        throws RemoteException {
        return resolver.query(uri, projection, selection, arguments, order);
    }

    public Cursor query(
        Uri uri,
        String[] projection,
        String selection,
        String[] arguments,
        String order,
        CancellationSignal signal
    ) throws RemoteException {
        return resolver.query(uri, projection, selection, arguments, order, signal);
    }

    public Cursor query(Uri uri, String[] projection, Bundle extras, CancellationSignal signal) throws RemoteException {
        return resolver.query(uri, projection, extras, signal);
    }

    public String getType(Uri uri) throws RemoteException {
        return provider.getType(uri);
    }

    public String[] getStreamTypes(Uri uri, String typeFilter) throws RemoteException {
        return provider.getStreamTypes(uri, typeFilter);
    }

    public final Uri canonicalize(Uri uri) throws RemoteException {
        return provider.canonicalize(uri);
    }

    public final Uri uncanonicalize(Uri uri) throws RemoteException {
        return provider.uncanonicalize(uri);
    }

    public boolean refresh(Uri uri, Bundle extras, CancellationSignal signal) throws RemoteException {
        return provider.refresh(uri, extras, signal);
    }

    public Uri insert(Uri uri, ContentValues values) throws RemoteException {
        return insert(uri, values, null);
    }

    public Uri insert(Uri uri, ContentValues values, Bundle extras) throws RemoteException {
        return provider.insert(uri, values, extras);
    }

    public int bulkInsert(Uri uri, ContentValues[] rows) throws RemoteException {
        return provider.bulkInsert(uri, rows);
    }

    public int update(Uri uri, ContentValues values, String selection, String[] arguments) throws RemoteException {
        return resolver.update(uri, values, selection, arguments);
    }

    public int update(Uri uri, ContentValues values, Bundle extras) throws RemoteException {
        return provider.update(uri, values, extras);
    }

    public int delete(Uri uri, String selection, String[] arguments) throws RemoteException {
        return resolver.delete(uri, selection, arguments);
    }

    public int delete(Uri uri, Bundle extras) throws RemoteException {
        return provider.delete(uri, extras);
    }

    public Bundle call(String method, String argument, Bundle extras) throws RemoteException {
        return call(authority, method, argument, extras);
    }

    public Bundle call(String chosen, String method, String argument, Bundle extras) throws RemoteException {
        return provider.call(chosen, method, argument, extras);
    }

    public ContentProviderResult[] applyBatch(ArrayList<ContentProviderOperation> operations)
        throws RemoteException, OperationApplicationException {
        return applyBatch(authority, operations);
    }

    public ContentProviderResult[] applyBatch(String chosen, ArrayList<ContentProviderOperation> operations)
        throws RemoteException, OperationApplicationException {
        return provider.applyBatch(chosen, operations);
    }

    public ParcelFileDescriptor openFile(Uri uri, String mode) throws RemoteException, FileNotFoundException {
        return openFile(uri, mode, null);
    }

    public ParcelFileDescriptor openFile(Uri uri, String mode, CancellationSignal signal)
        throws RemoteException, FileNotFoundException {
        return provider.openFile(uri, mode, signal);
    }

    public AssetFileDescriptor openAssetFile(Uri uri, String mode) throws RemoteException, FileNotFoundException {
        return openAssetFile(uri, mode, null);
    }

    public AssetFileDescriptor openAssetFile(Uri uri, String mode, CancellationSignal signal)
        throws RemoteException, FileNotFoundException {
        return provider.openAssetFile(uri, mode, signal);
    }

    public final AssetFileDescriptor openTypedAssetFile(
        Uri uri,
        String typeFilter,
        Bundle options,
        CancellationSignal signal
    ) throws RemoteException, FileNotFoundException {
        return provider.openTypedAssetFile(uri, typeFilter, options, signal);
    }

    public final AssetFileDescriptor openTypedAssetFileDescriptor(Uri uri, String typeFilter, Bundle options)
        throws RemoteException, FileNotFoundException {
        return openTypedAssetFile(uri, typeFilter, options, null);
    }

    public final AssetFileDescriptor openTypedAssetFileDescriptor(
        Uri uri,
        String typeFilter,
        Bundle options,
        CancellationSignal signal
    ) throws RemoteException, FileNotFoundException {
        return openTypedAssetFile(uri, typeFilter, options, signal);
    }

    public boolean release() {
        boolean wasHeld = !isReleased;
        isReleased = true;
        return wasHeld;
    }

    @Override
    public void close() {
        release();
    }
}
