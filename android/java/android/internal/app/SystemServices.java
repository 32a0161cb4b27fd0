package android.internal.app;

import android.content.Context;
import android.internal.Absent;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** The system services by name. Their classes are named as text, so that only those that an app uses are loaded. */
public final class SystemServices {

    /** The API's class of a service, and the class that is made. The latter is null if the device lacks the service. */
    private record Entry(String type, String implementation) {}

    private static final Map<String, Entry> entries = new HashMap<>();

    static {
        add(Context.ACCESSIBILITY_SERVICE, "view.accessibility.AccessibilityManager");
        add(Context.ACCOUNT_SERVICE, "accounts.AccountManager");
        add(Context.ACTIVITY_SERVICE, "app.ActivityManager");
        add(Context.ALARM_SERVICE, "app.AlarmManager");
        add(Context.APP_OPS_SERVICE, "app.AppOpsManager");
        add(Context.AUDIO_SERVICE, "media.AudioManager");
        add(Context.BATTERY_SERVICE, "os.BatteryManager");
        add(Context.BIOMETRIC_SERVICE, "hardware.biometrics.BiometricManager");
        add(Context.BLUETOOTH_SERVICE, "bluetooth.BluetoothManager");
        add(Context.CAMERA_SERVICE, "hardware.camera2.CameraManager");
        add(Context.CLIPBOARD_SERVICE, "content.ClipboardManager");
        add(Context.CONNECTIVITY_SERVICE, "net.ConnectivityManager");
        add(Context.DEVICE_POLICY_SERVICE, "app.admin.DevicePolicyManager");
        add(Context.DISPLAY_SERVICE, "hardware.display.DisplayManager");
        add(Context.INPUT_METHOD_SERVICE, "view.inputmethod.InputMethodManager");
        add(Context.JOB_SCHEDULER_SERVICE, "app.job.JobScheduler", "app.job.JobSchedulerImpl");
        add(Context.KEYGUARD_SERVICE, "app.KeyguardManager");
        add(Context.LOCALE_SERVICE, "app.LocaleManager");
        add(Context.LOCATION_SERVICE, "location.LocationManager");
        add(Context.NOTIFICATION_SERVICE, "app.NotificationManager");
        add(Context.POWER_SERVICE, "os.PowerManager");
        add(Context.SENSOR_SERVICE, "hardware.SensorManager", "hardware.SystemSensorManager");
        add(Context.SHORTCUT_SERVICE, "content.pm.ShortcutManager");
        add(Context.STORAGE_SERVICE, "os.storage.StorageManager");
        add(Context.TELEPHONY_SERVICE, "telephony.TelephonyManager");
        add(Context.UI_MODE_SERVICE, "app.UiModeManager");
        add(Context.USER_SERVICE, "os.UserManager");
        add(Context.VIBRATOR_MANAGER_SERVICE, "os.VibratorManager", "os.SystemVibratorManager");
        add(Context.VIBRATOR_SERVICE, "os.Vibrator", "os.SystemVibrator");
        add(Context.WIFI_SERVICE, "net.wifi.WifiManager");
        add(Context.WINDOW_SERVICE, "view.WindowManager", "view.WindowManagerImpl");

        // Every device has these, but they are not written. Each gives a stand-in, whose methods are absent.
        add(Context.CAPTIONING_SERVICE, "view.accessibility.CaptioningManager");
        add(Context.DOWNLOAD_SERVICE, "app.DownloadManager");
        add(Context.INPUT_SERVICE, "hardware.input.InputManager");
        add(Context.LAUNCHER_APPS_SERVICE, "content.pm.LauncherApps");
        add(Context.LAYOUT_INFLATER_SERVICE, "view.LayoutInflater");
        add(Context.MEDIA_ROUTER_SERVICE, "media.MediaRouter");
        add(Context.MEDIA_SESSION_SERVICE, "media.session.MediaSessionManager");
        add(Context.RESTRICTIONS_SERVICE, "content.RestrictionsManager");
        add(Context.SEARCH_SERVICE, "app.SearchManager");
        add(Context.STORAGE_STATS_SERVICE, "app.usage.StorageStatsManager");
        add(Context.TEXT_CLASSIFICATION_SERVICE, "view.textclassifier.TextClassificationManager");
        add(Context.USAGE_STATS_SERVICE, "app.usage.UsageStatsManager");
        add(Context.WALLPAPER_SERVICE, "app.WallpaperManager");
    }

    private SystemServices() {}

    private static void add(String name, String type) {
        add(name, type, type);
    }

    private static void add(String name, String type, String implementation) {
        entries.put(name, new Entry("android." + type, "android." + implementation));
    }

    /** Returns null for a class that is no service here. */
    public static String nameOf(Class<?> type) {
        for (Map.Entry<String, Entry> entry : entries.entrySet()) {
            if (entry.getValue().type.equals(type.getName())) return entry.getKey();
        }
        return null;
    }

    /** Returns null for a service that the device lacks, such as that for printing or NFC. */
    public static Object make(String name, Context context) {
        Entry entry = entries.get(name);
        if (entry == null) return null;
        try {
            Class<?> type = Class.forName(entry.implementation);
            if (Modifier.isAbstract(type.getModifiers())) throw Absent.method(type, "<init>", "()V");
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return Absent.makeEvenIfStandIn(constructor);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make the service " + name, e);
        }
    }
}
