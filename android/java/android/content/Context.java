package android.content;

import android.content.pm.ApplicationInfo;
import android.content.pm.PackageManager;
import android.content.res.AssetManager;
import android.content.res.ColorStateList;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.content.res.TypedArray;
import android.database.DatabaseErrorHandler;
import android.database.sqlite.SQLiteDatabase;
import android.graphics.Bitmap;
import android.graphics.drawable.Drawable;
import android.net.Uri;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.os.UserHandle;
import android.util.AttributeSet;
import android.view.Display;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Executor;

public abstract class Context {

    public static final String ACCESSIBILITY_SERVICE = "accessibility";
    public static final String ACCOUNT_SERVICE = "account";
    public static final String ACTIVITY_SERVICE = "activity";
    public static final String ALARM_SERVICE = "alarm";
    public static final String APPWIDGET_SERVICE = "appwidget";
    public static final String APP_OPS_SERVICE = "appops";
    public static final String APP_SEARCH_SERVICE = "app_search";
    public static final String AUDIO_SERVICE = "audio";
    public static final String BATTERY_SERVICE = "batterymanager";
    public static final String BIOMETRIC_SERVICE = "biometric";
    public static final String BLOB_STORE_SERVICE = "blob_store";
    public static final String BLUETOOTH_SERVICE = "bluetooth";
    public static final String BUGREPORT_SERVICE = "bugreport";
    public static final String CAMERA_SERVICE = "camera";
    public static final String CAPTIONING_SERVICE = "captioning";
    public static final String CARRIER_CONFIG_SERVICE = "carrier_config";
    public static final String CLIPBOARD_SERVICE = "clipboard";
    public static final String COMPANION_DEVICE_SERVICE = "companiondevice";
    public static final String CONNECTIVITY_DIAGNOSTICS_SERVICE = "connectivity_diagnostics";
    public static final String CONNECTIVITY_SERVICE = "connectivity";
    public static final String CONSUMER_IR_SERVICE = "consumer_ir";
    public static final String CROSS_PROFILE_APPS_SERVICE = "crossprofileapps";
    public static final String DEVICE_POLICY_SERVICE = "device_policy";
    public static final String DISPLAY_HASH_SERVICE = "display_hash";
    public static final String DISPLAY_SERVICE = "display";
    public static final String DOMAIN_VERIFICATION_SERVICE = "domain_verification";
    public static final String DOWNLOAD_SERVICE = "download";
    public static final String DROPBOX_SERVICE = "dropbox";
    public static final String EUICC_SERVICE = "euicc";
    public static final String FILE_INTEGRITY_SERVICE = "file_integrity";
    public static final String FINGERPRINT_SERVICE = "fingerprint";
    public static final String GAME_SERVICE = "game";
    public static final String HARDWARE_PROPERTIES_SERVICE = "hardware_properties";
    public static final String INPUT_METHOD_SERVICE = "input_method";
    public static final String INPUT_SERVICE = "input";
    public static final String IPSEC_SERVICE = "ipsec";
    public static final String JOB_SCHEDULER_SERVICE = "jobscheduler";
    public static final String KEYGUARD_SERVICE = "keyguard";
    public static final String LAUNCHER_APPS_SERVICE = "launcherapps";
    public static final String LAYOUT_INFLATER_SERVICE = "layout_inflater";
    public static final String LOCALE_SERVICE = "locale";
    public static final String LOCATION_SERVICE = "location";
    public static final String MEDIA_COMMUNICATION_SERVICE = "media_communication";
    public static final String MEDIA_METRICS_SERVICE = "media_metrics";
    public static final String MEDIA_PROJECTION_SERVICE = "media_projection";
    public static final String MEDIA_ROUTER_SERVICE = "media_router";
    public static final String MEDIA_SESSION_SERVICE = "media_session";
    public static final String MIDI_SERVICE = "midi";
    public static final String NETWORK_STATS_SERVICE = "netstats";
    public static final String NFC_SERVICE = "nfc";
    public static final String NOTIFICATION_SERVICE = "notification";
    public static final String NSD_SERVICE = "servicediscovery";
    public static final String PEOPLE_SERVICE = "people";
    public static final String PERFORMANCE_HINT_SERVICE = "performance_hint";
    public static final String POWER_SERVICE = "power";
    public static final String PRINT_SERVICE = "print";
    public static final String RESTRICTIONS_SERVICE = "restrictions";
    public static final String ROLE_SERVICE = "role";
    public static final String SEARCH_SERVICE = "search";
    public static final String SENSOR_SERVICE = "sensor";
    public static final String SHORTCUT_SERVICE = "shortcut";
    public static final String STATUS_BAR_SERVICE = "statusbar";
    public static final String STORAGE_SERVICE = "storage";
    public static final String STORAGE_STATS_SERVICE = "storagestats";
    public static final String SYSTEM_HEALTH_SERVICE = "systemhealth";
    public static final String TELECOM_SERVICE = "telecom";
    public static final String TELEPHONY_IMS_SERVICE = "telephony_ims";
    public static final String TELEPHONY_SERVICE = "phone";
    public static final String TELEPHONY_SUBSCRIPTION_SERVICE = "telephony_subscription_service";
    public static final String TEXT_CLASSIFICATION_SERVICE = "textclassification";
    public static final String TEXT_SERVICES_MANAGER_SERVICE = "textservices";
    public static final String TV_INPUT_SERVICE = "tv_input";
    public static final String TV_INTERACTIVE_APP_SERVICE = "tv_interactive_app";
    public static final String UI_MODE_SERVICE = "uimode";
    public static final String USAGE_STATS_SERVICE = "usagestats";
    public static final String USB_SERVICE = "usb";
    public static final String USER_SERVICE = "user";
    public static final String VIBRATOR_MANAGER_SERVICE = "vibrator_manager";
    public static final String VIBRATOR_SERVICE = "vibrator";
    public static final String VPN_MANAGEMENT_SERVICE = "vpn_management";
    public static final String WALLPAPER_SERVICE = "wallpaper";
    public static final String WIFI_AWARE_SERVICE = "wifiaware";
    public static final String WIFI_P2P_SERVICE = "wifip2p";
    public static final String WIFI_RTT_RANGING_SERVICE = "wifirtt";
    public static final String WIFI_SERVICE = "wifi";
    public static final String WINDOW_SERVICE = "window";
    public static final int MODE_PRIVATE = 0;
    public static final int BIND_AUTO_CREATE = 1;
    public static final int CONTEXT_INCLUDE_CODE = 1;
    public static final int MODE_WORLD_READABLE = 1;
    public static final int RECEIVER_VISIBLE_TO_INSTANT_APPS = 1;
    public static final int BIND_DEBUG_UNBIND = 2;
    public static final int CONTEXT_IGNORE_SECURITY = 2;
    public static final int MODE_WORLD_WRITEABLE = 2;
    public static final int RECEIVER_EXPORTED = 2;
    public static final int BIND_NOT_FOREGROUND = 4;
    public static final int CONTEXT_RESTRICTED = 4;
    public static final int MODE_MULTI_PROCESS = 4;
    public static final int RECEIVER_NOT_EXPORTED = 4;
    public static final int BIND_ABOVE_CLIENT = 8;
    public static final int MODE_ENABLE_WRITE_AHEAD_LOGGING = 8;
    public static final int BIND_ALLOW_OOM_MANAGEMENT = 16;
    public static final int MODE_NO_LOCALIZED_COLLATORS = 16;
    public static final int BIND_WAIVE_PRIORITY = 32;
    public static final int BIND_IMPORTANT = 64;
    public static final int BIND_ADJUST_WITH_ACTIVITY = 128;
    public static final int BIND_NOT_PERCEPTIBLE = 0x100;
    public static final int BIND_INCLUDE_CAPABILITIES = 0x1000;
    public static final int MODE_APPEND = 0x8000;
    public static final int BIND_EXTERNAL_SERVICE = 0x80000000;

    public Context() {}

    public abstract Context getApplicationContext();

    public abstract Context createConfigurationContext(Configuration changes);

    public abstract Context createDeviceProtectedStorageContext();

    public abstract Context createDisplayContext(Display chosen);

    public abstract Context createContextForSplit(String split) throws PackageManager.NameNotFoundException;

    public abstract Context createPackageContext(String name, int flags) throws PackageManager.NameNotFoundException;

    public abstract boolean isDeviceProtectedStorage();

    public abstract String getPackageName();

    public abstract ApplicationInfo getApplicationInfo();

    public abstract String getPackageCodePath();

    public abstract String getPackageResourcePath();

    public abstract PackageManager getPackageManager();

    public abstract ContentResolver getContentResolver();

    public abstract ClassLoader getClassLoader();

    public abstract Looper getMainLooper();

    public abstract AssetManager getAssets();

    public abstract Resources getResources();

    public abstract void setTheme(int id);

    public abstract Resources.Theme getTheme();

    public abstract Object getSystemService(String name);

    public abstract String getSystemServiceName(Class<?> type);

    public abstract File getDataDir();

    public abstract File getFilesDir();

    public abstract File getCacheDir();

    public abstract File getCodeCacheDir();

    public abstract File getNoBackupFilesDir();

    public abstract File getDir(String name, int mode);

    public abstract File getFileStreamPath(String name);

    public abstract FileInputStream openFileInput(String name) throws FileNotFoundException;

    public abstract FileOutputStream openFileOutput(String name, int mode) throws FileNotFoundException;

    public abstract boolean deleteFile(String name);

    public abstract String[] fileList();

    public abstract File getExternalFilesDir(String type);

    public abstract File getExternalCacheDir();

    public abstract File getObbDir();

    public abstract File[] getExternalFilesDirs(String type);

    public abstract File[] getExternalCacheDirs();

    public abstract File[] getObbDirs();

    public abstract File[] getExternalMediaDirs();

    public abstract SharedPreferences getSharedPreferences(String name, int mode);

    public abstract boolean deleteSharedPreferences(String name);

    public abstract boolean moveSharedPreferencesFrom(Context source, String name);

    public abstract File getDatabasePath(String name);

    public abstract SQLiteDatabase openOrCreateDatabase(String name, int mode, SQLiteDatabase.CursorFactory factory);

    public abstract SQLiteDatabase openOrCreateDatabase(
        String name,
        int mode,
        SQLiteDatabase.CursorFactory factory,
        DatabaseErrorHandler onError
    );

    public abstract boolean deleteDatabase(String name);

    public abstract boolean moveDatabaseFrom(Context source, String name);

    public abstract String[] databaseList();

    public abstract void startActivity(Intent intent);

    public abstract void startActivity(Intent intent, Bundle options);

    public abstract void startActivities(Intent[] intents);

    public abstract void startActivities(Intent[] intents, Bundle options);

    public abstract void startIntentSender(
        IntentSender sender,
        Intent fillIn,
        int flagsMask,
        int flagsValues,
        int extraFlags
    ) throws IntentSender.SendIntentException;

    public abstract void startIntentSender(
        IntentSender sender,
        Intent fillIn,
        int flagsMask,
        int flagsValues,
        int extraFlags,
        Bundle options
    ) throws IntentSender.SendIntentException;

    public abstract boolean startInstrumentation(ComponentName name, String profileFile, Bundle arguments);

    public abstract ComponentName startService(Intent service);

    public abstract ComponentName startForegroundService(Intent service);

    public abstract boolean stopService(Intent service);

    public abstract boolean bindService(Intent service, ServiceConnection connection, int flags);

    public abstract void unbindService(ServiceConnection connection);

    public abstract Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter);

    public abstract Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter, int flags);

    public abstract Intent registerReceiver(
        BroadcastReceiver receiver,
        IntentFilter filter,
        String permission,
        Handler handler
    );

    public abstract Intent registerReceiver(
        BroadcastReceiver receiver,
        IntentFilter filter,
        String permission,
        Handler handler,
        int flags
    );

    public abstract void unregisterReceiver(BroadcastReceiver receiver);

    public abstract void sendBroadcast(Intent intent);

    public abstract void sendBroadcast(Intent intent, String permission);

    public abstract void sendBroadcastAsUser(Intent intent, UserHandle user);

    public abstract void sendBroadcastAsUser(Intent intent, UserHandle user, String permission);

    public abstract void sendOrderedBroadcast(Intent intent, String permission);

    public abstract void sendOrderedBroadcast(
        Intent intent,
        String permission,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    );

    public abstract void sendOrderedBroadcastAsUser(
        Intent intent,
        UserHandle user,
        String permission,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    );

    public abstract void sendStickyBroadcast(Intent intent);

    public abstract void sendStickyBroadcastAsUser(Intent intent, UserHandle user);

    public abstract void sendStickyOrderedBroadcast(
        Intent intent,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    );

    public abstract void sendStickyOrderedBroadcastAsUser(
        Intent intent,
        UserHandle user,
        BroadcastReceiver last,
        Handler handler,
        int code,
        String data,
        Bundle extras
    );

    public abstract void removeStickyBroadcast(Intent intent);

    public abstract void removeStickyBroadcastAsUser(Intent intent, UserHandle user);

    public abstract int checkPermission(String permission, int pid, int uid);

    public abstract int checkSelfPermission(String permission);

    public abstract int checkCallingOrSelfPermission(String permission);

    public abstract int checkCallingPermission(String permission);

    public abstract void enforcePermission(String permission, int pid, int uid, String message);

    public abstract void enforceCallingPermission(String permission, String message);

    public abstract void enforceCallingOrSelfPermission(String permission, String message);

    public abstract void grantUriPermission(String toPackage, Uri uri, int flags);

    public abstract void revokeUriPermission(Uri uri, int flags);

    public abstract void revokeUriPermission(String toPackage, Uri uri, int flags);

    public abstract int checkUriPermission(Uri uri, int pid, int uid, int flags);

    public abstract int checkUriPermission(
        Uri uri,
        String readPermission,
        String writePermission,
        int pid,
        int uid,
        int flags
    );

    public abstract int checkCallingUriPermission(Uri uri, int flags);

    public abstract int checkCallingOrSelfUriPermission(Uri uri, int flags);

    public abstract void enforceUriPermission(Uri uri, int pid, int uid, int flags, String message);

    public abstract void enforceUriPermission(
        Uri uri,
        String readPermission,
        String writePermission,
        int pid,
        int uid,
        int flags,
        String message
    );

    public abstract void enforceCallingUriPermission(Uri uri, int flags, String message);

    public abstract void enforceCallingOrSelfUriPermission(Uri uri, int flags, String message);

    public abstract Drawable getWallpaper();

    public abstract Drawable peekWallpaper();

    public abstract int getWallpaperDesiredMinimumWidth();

    public abstract int getWallpaperDesiredMinimumHeight();

    public abstract void setWallpaper(Bitmap bitmap) throws IOException;

    public abstract void setWallpaper(InputStream data) throws IOException;

    public abstract void clearWallpaper() throws IOException;

    // Android added these later, so that a subclass need not have them.

    private UnsupportedOperationException notOverridden(String method) {
        return new UnsupportedOperationException(getClass().getName() + " does not implement " + method);
    }

    public Context createWindowContext(int type, Bundle options) {
        throw notOverridden("createWindowContext");
    }

    public Context createWindowContext(Display chosen, int type, Bundle options) {
        throw notOverridden("createWindowContext");
    }

    public Context createContext(ContextParams chosen) {
        throw notOverridden("createContext");
    }

    public Context createAttributionContext(String tag) {
        throw notOverridden("createAttributionContext");
    }

    public boolean isUiContext() {
        throw notOverridden("isUiContext");
    }

    public Display getDisplay() {
        throw notOverridden("getDisplay");
    }

    public AttributionSource getAttributionSource() {
        throw notOverridden("getAttributionSource");
    }

    public String getOpPackageName() {
        throw notOverridden("getOpPackageName");
    }

    public SharedPreferences getSharedPreferences(File file, int mode) {
        throw notOverridden("getSharedPreferences");
    }

    public File getSharedPreferencesPath(String name) {
        throw notOverridden("getSharedPreferencesPath");
    }

    public boolean bindService(Intent service, int flags, Executor executor, ServiceConnection connection) {
        throw notOverridden("bindService");
    }

    public void updateServiceGroup(ServiceConnection connection, int group, int importance) {
        throw notOverridden("updateServiceGroup");
    }

    public void sendBroadcast(Intent intent, String permission, Bundle options) {
        throw notOverridden("sendBroadcast");
    }

    public void sendBroadcastWithMultiplePermissions(Intent intent, String[] permissions) {
        throw notOverridden("sendBroadcastWithMultiplePermissions");
    }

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
        throw notOverridden("sendOrderedBroadcast");
    }

    public void sendStickyBroadcast(Intent intent, Bundle options) {
        throw notOverridden("sendStickyBroadcast");
    }

    public int[] checkUriPermissions(List<Uri> uris, int pid, int uid, int flags) {
        throw notOverridden("checkUriPermissions");
    }

    public int[] checkCallingUriPermissions(List<Uri> uris, int flags) {
        throw notOverridden("checkCallingUriPermissions");
    }

    public int[] checkCallingOrSelfUriPermissions(List<Uri> uris, int flags) {
        throw notOverridden("checkCallingOrSelfUriPermissions");
    }

    public Executor getMainExecutor() {
        return new Handler(getMainLooper())::post;
    }

    public boolean isRestricted() {
        return false;
    }

    public ContextParams getParams() {
        return null;
    }

    public String getAttributionTag() {
        return null;
    }

    /** Not in the API, but libraries call it by reflection. */
    public int getThemeResId() {
        return 0;
    }

    public void registerComponentCallbacks(ComponentCallbacks callbacks) {
        getApplicationContext().registerComponentCallbacks(callbacks);
    }

    public void unregisterComponentCallbacks(ComponentCallbacks callbacks) {
        getApplicationContext().unregisterComponentCallbacks(callbacks);
    }

    public final <T> T getSystemService(Class<T> type) {
        String name = getSystemServiceName(type);
        return name == null ? null : type.cast(getSystemService(name));
    }

    public final CharSequence getText(int id) {
        return getResources().getText(id);
    }

    public final String getString(int id) {
        return getResources().getString(id);
    }

    public final String getString(int id, Object... arguments) {
        return getResources().getString(id, arguments);
    }

    public final int getColor(int id) {
        return getResources().getColor(id, getTheme());
    }

    public final ColorStateList getColorStateList(int id) {
        return getResources().getColorStateList(id, getTheme());
    }

    public final Drawable getDrawable(int id) {
        return getResources().getDrawable(id, getTheme());
    }

    public final TypedArray obtainStyledAttributes(int[] attributes) {
        return getTheme().obtainStyledAttributes(attributes);
    }

    public final TypedArray obtainStyledAttributes(int style, int[] attributes) throws Resources.NotFoundException {
        return getTheme().obtainStyledAttributes(style, attributes);
    }

    public final TypedArray obtainStyledAttributes(AttributeSet set, int[] attributes) {
        return obtainStyledAttributes(set, attributes, 0, 0);
    }

    public final TypedArray obtainStyledAttributes(
        AttributeSet set,
        int[] attributes,
        int defaultAttribute,
        int defaultStyle
    ) {
        return getTheme().obtainStyledAttributes(set, attributes, defaultAttribute, defaultStyle);
    }
}
