package android.app;

import android.content.AttributionSource;
import android.content.BroadcastReceiver;
import android.content.ComponentName;
import android.content.ContentResolver;
import android.content.Context;
import android.content.ContextParams;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.IntentSender;
import android.content.ServiceConnection;
import android.content.SharedPreferences;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageManager;
import android.content.res.AssetManager;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.database.DatabaseErrorHandler;
import android.database.sqlite.SQLiteDatabase;
import android.graphics.Bitmap;
import android.graphics.drawable.Drawable;
import android.internal.app.AppFiles;
import android.internal.app.Broadcast;
import android.internal.app.Broadcasts;
import android.internal.app.MainLoop;
import android.internal.app.Permissions;
import android.internal.app.Services;
import android.internal.app.SystemServices;
import android.internal.app.Themes;
import android.internal.storage.DataFolders;
import android.internal.storage.Preferences;
import android.net.Uri;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.os.Process;
import android.os.UserHandle;
import android.util.AndroidRuntimeException;
import android.view.Display;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/** The context that all others wrap. Its name, and those of its fields that start with m, are used by reflection. */
class ContextImpl extends Context {

    final ActivityThread mMainThread;
    final LoadedApk mPackageInfo;
    /** The application, activity or service that wraps this. */
    private Context mOuterContext = this;
    private Resources mResources;
    private Resources.Theme theme;
    private int themeId;
    private final Map<String, Object> services = new ConcurrentHashMap<>();

    // How it differs from the application's.
    private Configuration override;
    private ContextParams params;
    private Display display;
    private boolean isDeviceProtected;
    private boolean isUi;
    private boolean isRestricted;

    private ContextImpl(ActivityThread thread, LoadedApk apk) {
        mMainThread = thread;
        mPackageInfo = apk;
    }

    static ContextImpl createAppContext(ActivityThread thread, LoadedApk apk) {
        return new ContextImpl(thread, apk);
    }

    static ContextImpl createActivityContext(ActivityThread thread, LoadedApk apk) {
        ContextImpl context = new ContextImpl(thread, apk);
        context.becomeUi();
        return context;
    }

    private void becomeUi() {
        isUi = true;
        display = Display.main();
    }

    final void setOuterContext(Context outer) {
        mOuterContext = outer;
    }

    final Context getOuterContext() {
        return mOuterContext;
    }

    // Other contexts

    private ContextImpl derive() {
        ContextImpl copy = new ContextImpl(mMainThread, mPackageInfo);
        copy.override = override;
        copy.params = params;
        copy.display = display;
        copy.isDeviceProtected = isDeviceProtected;
        copy.isUi = isUi;
        return copy;
    }

    @Override
    public Context getApplicationContext() {
        return mPackageInfo.getApplication();
    }

    @Override
    public Context createConfigurationContext(Configuration changes) {
        if (changes == null) throw new IllegalArgumentException("overrideConfiguration must not be null");
        ContextImpl copy = derive();
        copy.override = new Configuration(override != null ? override : changes);
        copy.override.updateFrom(changes);
        return copy;
    }

    @Override
    public Context createDeviceProtectedStorageContext() {
        ContextImpl copy = derive();
        copy.isDeviceProtected = true;
        return copy;
    }

    @Override
    public Context createDisplayContext(Display chosen) {
        if (chosen == null) throw new IllegalArgumentException("display must not be null");
        ContextImpl copy = derive();
        copy.display = chosen;
        return copy;
    }

    @Override
    public Context createWindowContext(int type, Bundle options) {
        return createWindowContext(getDisplay(), type, options);
    }

    @Override
    public Context createWindowContext(Display chosen, int type, Bundle options) {
        ContextImpl copy = derive();
        copy.becomeUi();
        return copy;
    }

    @Override
    public Context createContext(ContextParams chosen) {
        ContextImpl copy = derive();
        copy.params = chosen;
        return copy;
    }

    @Override
    public Context createAttributionContext(String tag) {
        return createContext(new ContextParams.Builder().setAttributionTag(tag).build());
    }

    @Override
    public Context createContextForSplit(String split) throws PackageManager.NameNotFoundException {
        return this;
    }

    @Override
    public Context createPackageContext(String name, int flags) throws PackageManager.NameNotFoundException {
        ApplicationInfo info = getPackageManager().getApplicationInfo(name, 0);
        ContextImpl context = new ContextImpl(
            mMainThread,
            name.equals(getPackageName()) ? mPackageInfo : new LoadedApk(mMainThread, info)
        );
        context.isRestricted = (flags & CONTEXT_RESTRICTED) != 0;
        return context;
    }

    @Override
    public boolean isDeviceProtectedStorage() {
        return isDeviceProtected;
    }

    @Override
    public boolean isRestricted() {
        return isRestricted;
    }

    @Override
    public boolean isUiContext() {
        return isUi;
    }

    @Override
    public Display getDisplay() {
        if (display == null) throw new UnsupportedOperationException(
            "Only the context of an activity, a window or a display has a display"
        );
        return display;
    }

    @Override
    public ContextParams getParams() {
        return params;
    }

    @Override
    public String getAttributionTag() {
        return params == null ? null : params.getAttributionTag();
    }

    @Override
    public AttributionSource getAttributionSource() {
        return new AttributionSource.Builder(AttributionSource.myAttributionSource())
            .setAttributionTag(getAttributionTag())
            .build();
    }

    // The package and its resources

    @Override
    public String getPackageName() {
        return mPackageInfo.getPackageName();
    }

    @Override
    public String getOpPackageName() {
        return getPackageName();
    }

    @Override
    public ApplicationInfo getApplicationInfo() {
        return mPackageInfo.getApplicationInfo();
    }

    @Override
    public String getPackageCodePath() {
        return getApplicationInfo().sourceDir;
    }

    @Override
    public String getPackageResourcePath() {
        return getApplicationInfo().publicSourceDir;
    }

    @Override
    public PackageManager getPackageManager() {
        return mPackageInfo.packageManager();
    }

    @Override
    public ContentResolver getContentResolver() {
        return mPackageInfo.contentResolver();
    }

    @Override
    public ClassLoader getClassLoader() {
        return mPackageInfo.getClassLoader();
    }

    @Override
    public Looper getMainLooper() {
        return Looper.getMainLooper();
    }

    @Override
    public Executor getMainExecutor() {
        return MainLoop.EXECUTOR;
    }

    @Override
    public AssetManager getAssets() {
        return getResources().getAssets();
    }

    @Override
    public Resources getResources() {
        synchronized (services) {
            if (mResources == null) mResources = mPackageInfo.resourcesWith(override);
            return mResources;
        }
    }

    @Override
    public void setTheme(int id) {
        synchronized (services) {
            if (id == themeId) return;
            themeId = id;
            if (theme != null) theme.applyStyle(id, true);
        }
    }

    @Override
    public Resources.Theme getTheme() {
        synchronized (services) {
            if (theme == null) {
                theme = getResources().newTheme();
                theme.applyStyle(getThemeResId(), true);
            }
            return theme;
        }
    }

    @Override
    public int getThemeResId() {
        return themeId != 0 ? themeId : Themes.byDefault(getApplicationInfo().targetSdkVersion);
    }

    @Override
    public Object getSystemService(String name) {
        if (name == null) return null;
        Object known = services.get(name);
        if (known != null) return known;
        Object made = SystemServices.make(name, mOuterContext);
        return made == null ? null : services.computeIfAbsent(name, absent -> made);
    }

    @Override
    public String getSystemServiceName(Class<?> type) {
        return SystemServices.nameOf(type);
    }

    // Files

    private AppFiles files() {
        return new AppFiles(getDataDir());
    }

    @Override
    public File getDataDir() {
        return isDeviceProtected
            ? DataFolders.deviceProtected(getPackageName())
            : DataFolders.internal(getPackageName());
    }

    @Override
    public File getFilesDir() {
        return files().folder("files");
    }

    @Override
    public File getCacheDir() {
        return files().folder("cache");
    }

    @Override
    public File getCodeCacheDir() {
        return files().folder("code_cache");
    }

    @Override
    public File getNoBackupFilesDir() {
        return files().folder("no_backup");
    }

    @Override
    public File getDir(String name, int mode) {
        AppFiles.checkMode(mode);
        return files().folder("app_" + name);
    }

    @Override
    public File getFileStreamPath(String name) {
        return AppFiles.child(getFilesDir(), name);
    }

    @Override
    public FileInputStream openFileInput(String name) throws FileNotFoundException {
        return new FileInputStream(getFileStreamPath(name));
    }

    @Override
    public FileOutputStream openFileOutput(String name, int mode) throws FileNotFoundException {
        AppFiles.checkMode(mode);
        return new FileOutputStream(getFileStreamPath(name), (mode & MODE_APPEND) != 0);
    }

    @Override
    public boolean deleteFile(String name) {
        return getFileStreamPath(name).delete();
    }

    @Override
    public String[] fileList() {
        return AppFiles.list(getFilesDir());
    }

    @Override
    public File getExternalFilesDir(String type) {
        File root = AppFiles.made(new File(DataFolders.external("data", getPackageName()), "files"));
        return type == null ? root : AppFiles.made(new File(root, type));
    }

    @Override
    public File getExternalCacheDir() {
        return AppFiles.made(new File(DataFolders.external("data", getPackageName()), "cache"));
    }

    @Override
    public File getObbDir() {
        return DataFolders.external("obb", getPackageName());
    }

    @Override
    public File[] getExternalFilesDirs(String type) {
        return new File[] { getExternalFilesDir(type) };
    }

    @Override
    public File[] getExternalCacheDirs() {
        return new File[] { getExternalCacheDir() };
    }

    @Override
    public File[] getObbDirs() {
        return new File[] { getObbDir() };
    }

    @Override
    public File[] getExternalMediaDirs() {
        return new File[] { DataFolders.external("media", getPackageName()) };
    }

    @Override
    public SharedPreferences getSharedPreferences(String name, int mode) {
        return getSharedPreferences(getSharedPreferencesPath(name), mode);
    }

    @Override
    public SharedPreferences getSharedPreferences(File file, int mode) {
        AppFiles.checkMode(mode);
        return Preferences.open(file, mode, getApplicationInfo().targetSdkVersion);
    }

    @Override
    public File getSharedPreferencesPath(String name) {
        return AppFiles.child(files().folder("shared_prefs"), name + ".xml");
    }

    @Override
    public boolean deleteSharedPreferences(String name) {
        return Preferences.delete(getSharedPreferencesPath(name));
    }

    @Override
    public boolean moveSharedPreferencesFrom(Context source, String name) {
        return AppFiles.movePreferences(source.getSharedPreferencesPath(name), getSharedPreferencesPath(name));
    }

    @Override
    public File getDatabasePath(String name) {
        if (!name.startsWith("/")) return AppFiles.child(files().folder("databases"), name);
        File file = new File(name);
        file.getParentFile().mkdir();
        return file;
    }

    @Override
    public SQLiteDatabase openOrCreateDatabase(String name, int mode, SQLiteDatabase.CursorFactory factory) {
        return openOrCreateDatabase(name, mode, factory, null);
    }

    @Override
    public SQLiteDatabase openOrCreateDatabase(
        String name,
        int mode,
        SQLiteDatabase.CursorFactory factory,
        DatabaseErrorHandler onError
    ) {
        AppFiles.checkMode(mode);
        int flags = SQLiteDatabase.CREATE_IF_NECESSARY;
        if ((mode & MODE_ENABLE_WRITE_AHEAD_LOGGING) != 0) flags |= SQLiteDatabase.ENABLE_WRITE_AHEAD_LOGGING;
        if ((mode & MODE_NO_LOCALIZED_COLLATORS) != 0) flags |= SQLiteDatabase.NO_LOCALIZED_COLLATORS;
        return SQLiteDatabase.openDatabase(getDatabasePath(name).getPath(), factory, flags, onError);
    }

    @Override
    public boolean deleteDatabase(String name) {
        return SQLiteDatabase.deleteDatabase(getDatabasePath(name));
    }

    @Override
    public boolean moveDatabaseFrom(Context source, String name) {
        return AppFiles.moveDatabase(source.getDatabasePath(name), getDatabasePath(name));
    }

    @Override
    public String[] databaseList() {
        return AppFiles.list(files().folder("databases"));
    }

    // Activities

    @Override
    public void startActivity(Intent intent) {
        startActivity(intent, null);
    }

    @Override
    public void startActivity(Intent intent, Bundle options) {
        startActivities(new Intent[] { intent }, options);
    }

    @Override
    public void startActivities(Intent[] intents) {
        startActivities(intents, null);
    }

    @Override
    public void startActivities(Intent[] intents, Bundle options) {
        if ((intents[0].getFlags() & Intent.FLAG_ACTIVITY_NEW_TASK) == 0) throw new AndroidRuntimeException(
            "Calling startActivity() from outside of an Activity needs FLAG_ACTIVITY_NEW_TASK"
        );
        for (Intent intent : intents)
            mMainThread.getInstrumentation().execStartActivity(mOuterContext, null, null, null, intent, -1, options);
    }

    @Override
    public void startIntentSender(IntentSender sender, Intent fillIn, int flagsMask, int flagsValues, int extraFlags)
        throws IntentSender.SendIntentException {
        startIntentSender(sender, fillIn, flagsMask, flagsValues, extraFlags, null);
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
        sender.sendIntent(this, 0, fillIn, null, null);
    }

    @Override
    public boolean startInstrumentation(ComponentName name, String profileFile, Bundle arguments) {
        return false;
    }

    // Services

    @Override
    public ComponentName startService(Intent service) {
        return Services.start(service);
    }

    @Override
    public ComponentName startForegroundService(Intent service) {
        return Services.start(service);
    }

    @Override
    public boolean stopService(Intent service) {
        return Services.stop(service);
    }

    @Override
    public boolean bindService(Intent service, ServiceConnection connection, int flags) {
        return bindService(service, flags, MainLoop.EXECUTOR, connection);
    }

    @Override
    public boolean bindService(Intent service, int flags, Executor executor, ServiceConnection connection) {
        return Services.bind(service, flags, executor, connection);
    }

    @Override
    public void unbindService(ServiceConnection connection) {
        Services.unbind(connection);
    }

    @Override
    public void updateServiceGroup(ServiceConnection connection, int group, int importance) {}

    // Broadcasts. There is one user.

    @Override
    public Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter) {
        return registerReceiver(receiver, filter, null, null, 0);
    }

    @Override
    public Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter, int flags) {
        return registerReceiver(receiver, filter, null, null, flags);
    }

    @Override
    public Intent registerReceiver(
        BroadcastReceiver receiver,
        IntentFilter filter,
        String permission,
        Handler handler
    ) {
        return registerReceiver(receiver, filter, permission, handler, 0);
    }

    @Override
    public Intent registerReceiver(
        BroadcastReceiver receiver,
        IntentFilter filter,
        String permission,
        Handler handler,
        int flags
    ) {
        return Broadcasts.register(mOuterContext, receiver, filter, permission, handler);
    }

    @Override
    public void unregisterReceiver(BroadcastReceiver receiver) {
        Broadcasts.unregister(mOuterContext, receiver);
    }

    @Override
    public void sendBroadcast(Intent intent) {
        sendBroadcast(intent, null);
    }

    @Override
    public void sendBroadcast(Intent intent, String permission) {
        new Broadcast(intent, permission).send();
    }

    @Override
    public void sendBroadcast(Intent intent, String permission, Bundle options) {
        sendBroadcast(intent, permission);
    }

    @Override
    public void sendBroadcastAsUser(Intent intent, UserHandle user) {
        sendBroadcast(intent);
    }

    @Override
    public void sendBroadcastAsUser(Intent intent, UserHandle user, String permission) {
        sendBroadcast(intent, permission);
    }

    @Override
    public void sendBroadcastWithMultiplePermissions(Intent intent, String[] permissions) {
        if (Arrays.stream(permissions).allMatch(Permissions::isGranted)) sendBroadcast(intent);
    }

    @Override
    public void sendOrderedBroadcast(Intent intent, String permission) {
        sendOrderedBroadcast(intent, permission, null, null, Activity.RESULT_OK, null, null);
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
        new Broadcast(intent, permission).sendInOrder(mOuterContext, last, handler, code, data, extras);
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
        sendOrderedBroadcast(intent, permission, last, handler, code, data, extras);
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
        sendOrderedBroadcast(intent, permission, last, handler, code, data, extras);
    }

    @Override
    public void sendStickyBroadcast(Intent intent) {
        Broadcasts.stick(intent);
        sendBroadcast(intent);
    }

    @Override
    public void sendStickyBroadcast(Intent intent, Bundle options) {
        sendStickyBroadcast(intent);
    }

    @Override
    public void sendStickyBroadcastAsUser(Intent intent, UserHandle user) {
        sendStickyBroadcast(intent);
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
        Broadcasts.stick(intent);
        sendOrderedBroadcast(intent, null, last, handler, code, data, extras);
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
        sendStickyOrderedBroadcast(intent, last, handler, code, data, extras);
    }

    @Override
    public void removeStickyBroadcast(Intent intent) {
        Broadcasts.unstick(intent);
    }

    @Override
    public void removeStickyBroadcastAsUser(Intent intent, UserHandle user) {
        removeStickyBroadcast(intent);
    }

    // Permissions. No other process ever calls, so a caller has none, and there is nobody to grant a URI to.

    private static int result(boolean isGranted) {
        return isGranted ? PackageManager.PERMISSION_GRANTED : PackageManager.PERMISSION_DENIED;
    }

    private static void enforce(int result, Object needed, String message) {
        if (result != PackageManager.PERMISSION_GRANTED) throw new SecurityException(
            (message == null ? "" : message + ": ") + "no permission for " + needed
        );
    }

    private static String named(String permission) {
        if (permission == null) throw new IllegalArgumentException("permission is null");
        return permission;
    }

    @Override
    public int checkPermission(String permission, int pid, int uid) {
        boolean isApps = Permissions.isGranted(named(permission)) && uid == Process.myUid();
        return result(isApps || uid == Process.ROOT_UID || uid == Process.SYSTEM_UID);
    }

    @Override
    public int checkSelfPermission(String permission) {
        return Permissions.check(named(permission));
    }

    @Override
    public int checkCallingOrSelfPermission(String permission) {
        return checkSelfPermission(permission);
    }

    @Override
    public int checkCallingPermission(String permission) {
        named(permission);
        return PackageManager.PERMISSION_DENIED;
    }

    @Override
    public void enforcePermission(String permission, int pid, int uid, String message) {
        enforce(checkPermission(permission, pid, uid), permission, message);
    }

    @Override
    public void enforceCallingPermission(String permission, String message) {
        enforce(checkCallingPermission(permission), permission, message);
    }

    @Override
    public void enforceCallingOrSelfPermission(String permission, String message) {
        enforce(checkSelfPermission(permission), permission, message);
    }

    @Override
    public void grantUriPermission(String toPackage, Uri uri, int flags) {}

    @Override
    public void revokeUriPermission(Uri uri, int flags) {}

    @Override
    public void revokeUriPermission(String toPackage, Uri uri, int flags) {}

    @Override
    public int checkUriPermission(Uri uri, int pid, int uid, int flags) {
        return result(uid == Process.ROOT_UID);
    }

    @Override
    public int checkUriPermission(Uri uri, String readPermission, String writePermission, int pid, int uid, int flags) {
        boolean mayRead = (flags & Intent.FLAG_GRANT_READ_URI_PERMISSION) != 0 && holds(readPermission, pid, uid);
        boolean mayWrite = (flags & Intent.FLAG_GRANT_WRITE_URI_PERMISSION) != 0 && holds(writePermission, pid, uid);
        return mayRead || mayWrite ? PackageManager.PERMISSION_GRANTED : checkUriPermission(uri, pid, uid, flags);
    }

    private boolean holds(String permission, int pid, int uid) {
        return permission == null || checkPermission(permission, pid, uid) == PackageManager.PERMISSION_GRANTED;
    }

    @Override
    public int checkCallingUriPermission(Uri uri, int flags) {
        return PackageManager.PERMISSION_DENIED;
    }

    @Override
    public int checkCallingOrSelfUriPermission(Uri uri, int flags) {
        return checkUriPermission(uri, Process.myPid(), Process.myUid(), flags);
    }

    @Override
    public int[] checkUriPermissions(List<Uri> uris, int pid, int uid, int flags) {
        return uris
            .stream()
            .mapToInt(uri -> checkUriPermission(uri, pid, uid, flags))
            .toArray();
    }

    @Override
    public int[] checkCallingUriPermissions(List<Uri> uris, int flags) {
        return uris
            .stream()
            .mapToInt(uri -> checkCallingUriPermission(uri, flags))
            .toArray();
    }

    @Override
    public int[] checkCallingOrSelfUriPermissions(List<Uri> uris, int flags) {
        return checkUriPermissions(uris, Process.myPid(), Process.myUid(), flags);
    }

    @Override
    public void enforceUriPermission(Uri uri, int pid, int uid, int flags, String message) {
        enforce(checkUriPermission(uri, pid, uid, flags), uri, message);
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
        enforce(checkUriPermission(uri, readPermission, writePermission, pid, uid, flags), uri, message);
    }

    @Override
    public void enforceCallingUriPermission(Uri uri, int flags, String message) {
        enforce(checkCallingUriPermission(uri, flags), uri, message);
    }

    @Override
    public void enforceCallingOrSelfUriPermission(Uri uri, int flags, String message) {
        enforce(checkCallingOrSelfUriPermission(uri, flags), uri, message);
    }

    // The device has no wallpaper.

    @Override
    public Drawable getWallpaper() {
        return null;
    }

    @Override
    public Drawable peekWallpaper() {
        return null;
    }

    @Override
    public int getWallpaperDesiredMinimumWidth() {
        return 0;
    }

    @Override
    public int getWallpaperDesiredMinimumHeight() {
        return 0;
    }

    @Override
    public void setWallpaper(Bitmap bitmap) throws IOException {}

    @Override
    public void setWallpaper(InputStream data) throws IOException {}

    @Override
    public void clearWallpaper() throws IOException {}
}
