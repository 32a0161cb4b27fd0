package android.content;

import android.content.pm.ApplicationInfo;
import android.content.pm.PackageManager;
import android.content.res.AssetManager;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.database.DatabaseErrorHandler;
import android.database.sqlite.SQLiteDatabase;
import android.graphics.Bitmap;
import android.graphics.drawable.Drawable;
import android.net.Uri;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.os.UserHandle;
import android.view.Display;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Executor;

public class ContextWrapper extends Context {

    /** Apps reach it by reflection, under this name. */
    Context mBase;

    public ContextWrapper(Context base) {
        mBase = base;
    }

    protected void attachBaseContext(Context base) {
        if (mBase != null) throw new IllegalStateException("Base context already set");
        mBase = base;
    }

    public Context getBaseContext() {
        return mBase;
    }

    @Override
    public int getThemeResId() {
        return mBase.getThemeResId();
    }

    @Override
    public void registerComponentCallbacks(ComponentCallbacks callbacks) {
        mBase.registerComponentCallbacks(callbacks);
    }

    @Override
    public void unregisterComponentCallbacks(ComponentCallbacks callbacks) {
        mBase.unregisterComponentCallbacks(callbacks);
    }

    @Override
    public Context getApplicationContext() {
        return mBase.getApplicationContext();
    }

    @Override
    public Context createConfigurationContext(Configuration changes) {
        return mBase.createConfigurationContext(changes);
    }

    @Override
    public Context createDeviceProtectedStorageContext() {
        return mBase.createDeviceProtectedStorageContext();
    }

    @Override
    public Context createDisplayContext(Display chosen) {
        return mBase.createDisplayContext(chosen);
    }

    @Override
    public Context createWindowContext(int type, Bundle options) {
        return mBase.createWindowContext(type, options);
    }

    @Override
    public Context createWindowContext(Display chosen, int type, Bundle options) {
        return mBase.createWindowContext(chosen, type, options);
    }

    @Override
    public Context createContext(ContextParams chosen) {
        return mBase.createContext(chosen);
    }

    @Override
    public Context createAttributionContext(String tag) {
        return mBase.createAttributionContext(tag);
    }

    @Override
    public Context createContextForSplit(String split) throws PackageManager.NameNotFoundException {
        return mBase.createContextForSplit(split);
    }

    @Override
    public Context createPackageContext(String name, int flags) throws PackageManager.NameNotFoundException {
        return mBase.createPackageContext(name, flags);
    }

    @Override
    public boolean isDeviceProtectedStorage() {
        return mBase.isDeviceProtectedStorage();
    }

    @Override
    public boolean isRestricted() {
        return mBase.isRestricted();
    }

    @Override
    public boolean isUiContext() {
        return mBase.isUiContext();
    }

    @Override
    public Display getDisplay() {
        return mBase.getDisplay();
    }

    @Override
    public ContextParams getParams() {
        return mBase.getParams();
    }

    @Override
    public String getAttributionTag() {
        return mBase.getAttributionTag();
    }

    @Override
    public AttributionSource getAttributionSource() {
        return mBase.getAttributionSource();
    }

    @Override
    public String getPackageName() {
        return mBase.getPackageName();
    }

    @Override
    public String getOpPackageName() {
        return mBase.getOpPackageName();
    }

    @Override
    public ApplicationInfo getApplicationInfo() {
        return mBase.getApplicationInfo();
    }

    @Override
    public String getPackageCodePath() {
        return mBase.getPackageCodePath();
    }

    @Override
    public String getPackageResourcePath() {
        return mBase.getPackageResourcePath();
    }

    @Override
    public PackageManager getPackageManager() {
        return mBase.getPackageManager();
    }

    @Override
    public ContentResolver getContentResolver() {
        return mBase.getContentResolver();
    }

    @Override
    public ClassLoader getClassLoader() {
        return mBase.getClassLoader();
    }

    @Override
    public Looper getMainLooper() {
        return mBase.getMainLooper();
    }

    @Override
    public Executor getMainExecutor() {
        return mBase.getMainExecutor();
    }

    @Override
    public AssetManager getAssets() {
        return mBase.getAssets();
    }

    @Override
    public Resources getResources() {
        return mBase.getResources();
    }

    @Override
    public void setTheme(int id) {
        mBase.setTheme(id);
    }

    @Override
    public Resources.Theme getTheme() {
        return mBase.getTheme();
    }

    @Override
    public Object getSystemService(String name) {
        return mBase.getSystemService(name);
    }

    @Override
    public String getSystemServiceName(Class<?> type) {
        return mBase.getSystemServiceName(type);
    }

    @Override
    public File getDataDir() {
        return mBase.getDataDir();
    }

    @Override
    public File getFilesDir() {
        return mBase.getFilesDir();
    }

    @Override
    public File getCacheDir() {
        return mBase.getCacheDir();
    }

    @Override
    public File getCodeCacheDir() {
        return mBase.getCodeCacheDir();
    }

    @Override
    public File getNoBackupFilesDir() {
        return mBase.getNoBackupFilesDir();
    }

    @Override
    public File getDir(String name, int mode) {
        return mBase.getDir(name, mode);
    }

    @Override
    public File getFileStreamPath(String name) {
        return mBase.getFileStreamPath(name);
    }

    @Override
    public FileInputStream openFileInput(String name) throws FileNotFoundException {
        return mBase.openFileInput(name);
    }

    @Override
    public FileOutputStream openFileOutput(String name, int mode) throws FileNotFoundException {
        return mBase.openFileOutput(name, mode);
    }

    @Override
    public boolean deleteFile(String name) {
        return mBase.deleteFile(name);
    }

    @Override
    public String[] fileList() {
        return mBase.fileList();
    }

    @Override
    public File getExternalFilesDir(String type) {
        return mBase.getExternalFilesDir(type);
    }

    @Override
    public File getExternalCacheDir() {
        return mBase.getExternalCacheDir();
    }

    @Override
    public File getObbDir() {
        return mBase.getObbDir();
    }

    @Override
    public File[] getExternalFilesDirs(String type) {
        return mBase.getExternalFilesDirs(type);
    }

    @Override
    public File[] getExternalCacheDirs() {
        return mBase.getExternalCacheDirs();
    }

    @Override
    public File[] getObbDirs() {
        return mBase.getObbDirs();
    }

    @Override
    public File[] getExternalMediaDirs() {
        return mBase.getExternalMediaDirs();
    }

    @Override
    public SharedPreferences getSharedPreferences(String name, int mode) {
        return mBase.getSharedPreferences(name, mode);
    }

    @Override
    public SharedPreferences getSharedPreferences(File file, int mode) {
        return mBase.getSharedPreferences(file, mode);
    }

    @Override
    public File getSharedPreferencesPath(String name) {
        return mBase.getSharedPreferencesPath(name);
    }

    @Override
    public boolean deleteSharedPreferences(String name) {
        return mBase.deleteSharedPreferences(name);
    }

    @Override
    public boolean moveSharedPreferencesFrom(Context source, String name) {
        return mBase.moveSharedPreferencesFrom(source, name);
    }

    @Override
    public File getDatabasePath(String name) {
        return mBase.getDatabasePath(name);
    }

    @Override
    public SQLiteDatabase openOrCreateDatabase(String name, int mode, SQLiteDatabase.CursorFactory factory) {
        return mBase.openOrCreateDatabase(name, mode, factory);
    }

    @Override
    public SQLiteDatabase openOrCreateDatabase(
        String name,
        int mode,
        SQLiteDatabase.CursorFactory factory,
        DatabaseErrorHandler onError
    ) {
        return mBase.openOrCreateDatabase(name, mode, factory, onError);
    }

    @Override
    public boolean deleteDatabase(String name) {
        return mBase.deleteDatabase(name);
    }

    @Override
    public boolean moveDatabaseFrom(Context source, String name) {
        return mBase.moveDatabaseFrom(source, name);
    }

    @Override
    public String[] databaseList() {
        return mBase.databaseList();
    }

    @Override
    public void startActivity(Intent intent) {
        mBase.startActivity(intent);
    }

    @Override
    public void startActivity(Intent intent, Bundle options) {
        mBase.startActivity(intent, options);
    }

    @Override
    public void startActivities(Intent[] intents) {
        mBase.startActivities(intents);
    }

    @Override
    public void startActivities(Intent[] intents, Bundle options) {
        mBase.startActivities(intents, options);
    }

    @Override
    public void startIntentSender(IntentSender sender, Intent fillIn, int flagsMask, int flagsValues, int extraFlags)
        throws IntentSender.SendIntentException {
        mBase.startIntentSender(sender, fillIn, flagsMask, flagsValues, extraFlags);
    }

    @Override
    public void startIntentSender(
        IntentSender sender,
        Intent fillIn,
        int flagsMask,
        int flagsValues,
        int extraFlags,
        Bundle options
    ) throws IntentSender.SendIntentException {
        mBase.startIntentSender(sender, fillIn, flagsMask, flagsValues, extraFlags, options);
    }

    @Override
    public boolean startInstrumentation(ComponentName name, String profileFile, Bundle arguments) {
        return mBase.startInstrumentation(name, profileFile, arguments);
    }

    @Override
    public ComponentName startService(Intent service) {
        return mBase.startService(service);
    }

    @Override
    public ComponentName startForegroundService(Intent service) {
        return mBase.startForegroundService(service);
    }

    @Override
    public boolean stopService(Intent service) {
        return mBase.stopService(service);
    }

    @Override
    public boolean bindService(Intent service, ServiceConnection connection, int flags) {
        return mBase.bindService(service, connection, flags);
    }

    @Override
    public boolean bindService(Intent service, int flags, Executor executor, ServiceConnection connection) {
        return mBase.bindService(service, flags, executor, connection);
    }

    @Override
    public void unbindService(ServiceConnection connection) {
        mBase.unbindService(connection);
    }

    @Override
    public void updateServiceGroup(ServiceConnection connection, int group, int importance) {
        mBase.updateServiceGroup(connection, group, importance);
    }

    @Override
    public Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter) {
        return mBase.registerReceiver(receiver, filter);
    }

    @Override
    public Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter, int flags) {
        return mBase.registerReceiver(receiver, filter, flags);
    }

    @Override
    public Intent registerReceiver(
        BroadcastReceiver receiver,
        IntentFilter filter,
        String permission,
        Handler handler
    ) {
        return mBase.registerReceiver(receiver, filter, permission, handler);
    }

    @Override
    public Intent registerReceiver(
        BroadcastReceiver receiver,
        IntentFilter filter,
        String permission,
        Handler handler,
        int flags
    ) {
        return mBase.registerReceiver(receiver, filter, permission, handler, flags);
    }

    @Override
    public void unregisterReceiver(BroadcastReceiver receiver) {
        mBase.unregisterReceiver(receiver);
    }

    @Override
    public void sendBroadcast(Intent intent) {
        mBase.sendBroadcast(intent);
    }

    @Override
    public void sendBroadcast(Intent intent, String permission) {
        mBase.sendBroadcast(intent, permission);
    }

    @Override
    public void sendBroadcast(Intent intent, String permission, Bundle options) {
        mBase.sendBroadcast(intent, permission, options);
    }

    @Override
    public void sendBroadcastAsUser(Intent intent, UserHandle user) {
        mBase.sendBroadcastAsUser(intent, user);
    }

    @Override
    public void sendBroadcastAsUser(Intent intent, UserHandle user, String permission) {
        mBase.sendBroadcastAsUser(intent, user, permission);
    }

    @Override
    public void sendBroadcastWithMultiplePermissions(Intent intent, String[] permissions) {
        mBase.sendBroadcastWithMultiplePermissions(intent, permissions);
    }

    @Override
    public void sendOrderedBroadcast(Intent intent, String permission) {
        mBase.sendOrderedBroadcast(intent, permission);
    }

    @Override
    public void sendOrderedBroadcast(
        Intent intent,
        String permission,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    ) {
        mBase.sendOrderedBroadcast(intent, permission, last, handler, code, data, extras);
    }

    @Override
    public void sendOrderedBroadcast(
        Intent intent,
        String permission,
        String appOp,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    ) {
        mBase.sendOrderedBroadcast(intent, permission, appOp, last, handler, code, data, extras);
    }

    @Override
    public void sendOrderedBroadcastAsUser(
        Intent intent,
        UserHandle user,
        String permission,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    ) {
        mBase.sendOrderedBroadcastAsUser(intent, user, permission, last, handler, code, data, extras);
    }

    @Override
    public void sendStickyBroadcast(Intent intent) {
        mBase.sendStickyBroadcast(intent);
    }

    @Override
    public void sendStickyBroadcast(Intent intent, Bundle options) {
        mBase.sendStickyBroadcast(intent, options);
    }

    @Override
    public void sendStickyBroadcastAsUser(Intent intent, UserHandle user) {
        mBase.sendStickyBroadcastAsUser(intent, user);
    }

    @Override
    public void sendStickyOrderedBroadcast(
        Intent intent,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    ) {
        mBase.sendStickyOrderedBroadcast(intent, last, handler, code, data, extras);
    }

    @Override
    public void sendStickyOrderedBroadcastAsUser(
        Intent intent,
        UserHandle user,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    ) {
        mBase.sendStickyOrderedBroadcastAsUser(intent, user, last, handler, code, data, extras);
    }

    @Override
    public void removeStickyBroadcast(Intent intent) {
        mBase.removeStickyBroadcast(intent);
    }

    @Override
    public void removeStickyBroadcastAsUser(Intent intent, UserHandle user) {
        mBase.removeStickyBroadcastAsUser(intent, user);
    }

    @Override
    public int checkPermission(String permission, int pid, int uid) {
        return mBase.checkPermission(permission, pid, uid);
    }

    @Override
    public int checkSelfPermission(String permission) {
        return mBase.checkSelfPermission(permission);
    }

    @Override
    public int checkCallingOrSelfPermission(String permission) {
        return mBase.checkCallingOrSelfPermission(permission);
    }

    @Override
    public int checkCallingPermission(String permission) {
        return mBase.checkCallingPermission(permission);
    }

    @Override
    public void enforcePermission(String permission, int pid, int uid, String message) {
        mBase.enforcePermission(permission, pid, uid, message);
    }

    @Override
    public void enforceCallingPermission(String permission, String message) {
        mBase.enforceCallingPermission(permission, message);
    }

    @Override
    public void enforceCallingOrSelfPermission(String permission, String message) {
        mBase.enforceCallingOrSelfPermission(permission, message);
    }

    @Override
    public void grantUriPermission(String toPackage, Uri uri, int flags) {
        mBase.grantUriPermission(toPackage, uri, flags);
    }

    @Override
    public void revokeUriPermission(Uri uri, int flags) {
        mBase.revokeUriPermission(uri, flags);
    }

    @Override
    public void revokeUriPermission(String toPackage, Uri uri, int flags) {
        mBase.revokeUriPermission(toPackage, uri, flags);
    }

    @Override
    public int checkUriPermission(Uri uri, int pid, int uid, int flags) {
        return mBase.checkUriPermission(uri, pid, uid, flags);
    }

    @Override
    public int checkUriPermission(Uri uri, String readPermission, String writePermission, int pid, int uid, int flags) {
        return mBase.checkUriPermission(uri, readPermission, writePermission, pid, uid, flags);
    }

    @Override
    public int checkCallingUriPermission(Uri uri, int flags) {
        return mBase.checkCallingUriPermission(uri, flags);
    }

    @Override
    public int checkCallingOrSelfUriPermission(Uri uri, int flags) {
        return mBase.checkCallingOrSelfUriPermission(uri, flags);
    }

    @Override
    public int[] checkUriPermissions(List<Uri> uris, int pid, int uid, int flags) {
        return mBase.checkUriPermissions(uris, pid, uid, flags);
    }

    @Override
    public int[] checkCallingUriPermissions(List<Uri> uris, int flags) {
        return mBase.checkCallingUriPermissions(uris, flags);
    }

    @Override
    public int[] checkCallingOrSelfUriPermissions(List<Uri> uris, int flags) {
        return mBase.checkCallingOrSelfUriPermissions(uris, flags);
    }

    @Override
    public void enforceUriPermission(Uri uri, int pid, int uid, int flags, String message) {
        mBase.enforceUriPermission(uri, pid, uid, flags, message);
    }

    @Override
    public void enforceUriPermission(
        Uri uri,
        String readPermission,
        String writePermission,
        int pid,
        int uid,
        int flags,
        String message
    ) {
        mBase.enforceUriPermission(uri, readPermission, writePermission, pid, uid, flags, message);
    }

    @Override
    public void enforceCallingUriPermission(Uri uri, int flags, String message) {
        mBase.enforceCallingUriPermission(uri, flags, message);
    }

    @Override
    public void enforceCallingOrSelfUriPermission(Uri uri, int flags, String message) {
        mBase.enforceCallingOrSelfUriPermission(uri, flags, message);
    }

    @Override
    public Drawable getWallpaper() {
        return mBase.getWallpaper();
    }

    @Override
    public Drawable peekWallpaper() {
        return mBase.peekWallpaper();
    }

    @Override
    public int getWallpaperDesiredMinimumWidth() {
        return mBase.getWallpaperDesiredMinimumWidth();
    }

    @Override
    public int getWallpaperDesiredMinimumHeight() {
        return mBase.getWallpaperDesiredMinimumHeight();
    }

    @Override
    public void setWallpaper(Bitmap bitmap) throws IOException {
        mBase.setWallpaper(bitmap);
    }

    @Override
    public void setWallpaper(InputStream data) throws IOException {
        mBase.setWallpaper(data);
    }

    @Override
    public void clearWallpaper() throws IOException {
        mBase.clearWallpaper();
    }
}
