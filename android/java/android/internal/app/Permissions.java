package android.internal.app;

import android.content.pm.PackageManager;
import android.content.pm.PermissionInfo;
import android.os.Build;
import java.util.HashSet;
import java.util.Set;
import java.util.StringTokenizer;

/**
 * What the app may do. It has the permissions that Android grants at installation, and may post notifications. The
 * user has granted no other, since each guards something that this device lacks.
 */
public final class Permissions {

    private static final String PREFIX = "android.permission.";
    public static final String POST_NOTIFICATIONS = PREFIX + "POST_NOTIFICATIONS";
    private static final Set<String> NORMAL = words(
        """
        ACCESS_LOCATION_EXTRA_COMMANDS ACCESS_NETWORK_STATE ACCESS_NOTIFICATION_POLICY ACCESS_WIFI_STATE BLUETOOTH
        BLUETOOTH_ADMIN BROADCAST_STICKY CHANGE_NETWORK_STATE CHANGE_WIFI_MULTICAST_STATE CHANGE_WIFI_STATE
        DISABLE_KEYGUARD EXPAND_STATUS_BAR FLASHLIGHT FOREGROUND_SERVICE GET_PACKAGE_SIZE GET_TASKS
        HIDE_OVERLAY_WINDOWS HIGH_SAMPLING_RATE_SENSORS INTERNET KILL_BACKGROUND_PROCESSES MANAGE_OWN_CALLS
        MODIFY_AUDIO_SETTINGS NFC QUERY_ALL_PACKAGES READ_BASIC_PHONE_STATE READ_SYNC_SETTINGS READ_SYNC_STATS
        RECEIVE_BOOT_COMPLETED REORDER_TASKS REQUEST_DELETE_PACKAGES REQUEST_IGNORE_BATTERY_OPTIMIZATIONS
        SCHEDULE_EXACT_ALARM SET_WALLPAPER SET_WALLPAPER_HINTS TRANSMIT_IR USE_BIOMETRIC USE_EXACT_ALARM
        USE_FINGERPRINT USE_FULL_SCREEN_INTENT VIBRATE WAKE_LOCK WRITE_SYNC_SETTINGS"""
    );
    private static final Set<String> DANGEROUS = words(
        """
        ACCEPT_HANDOVER ACCESS_BACKGROUND_LOCATION ACCESS_COARSE_LOCATION ACCESS_FINE_LOCATION ACCESS_MEDIA_LOCATION
        ACTIVITY_RECOGNITION ANSWER_PHONE_CALLS BLUETOOTH_ADVERTISE BLUETOOTH_CONNECT BLUETOOTH_SCAN BODY_SENSORS
        BODY_SENSORS_BACKGROUND CALL_PHONE CAMERA GET_ACCOUNTS NEARBY_WIFI_DEVICES POST_NOTIFICATIONS
        PROCESS_OUTGOING_CALLS READ_CALENDAR READ_CALL_LOG READ_CONTACTS READ_EXTERNAL_STORAGE READ_MEDIA_AUDIO
        READ_MEDIA_IMAGES READ_MEDIA_VIDEO READ_MEDIA_VISUAL_USER_SELECTED READ_PHONE_NUMBERS READ_PHONE_STATE
        READ_SMS RECEIVE_MMS RECEIVE_SMS RECEIVE_WAP_PUSH RECORD_AUDIO SEND_SMS USE_SIP UWB_RANGING WRITE_CALENDAR
        WRITE_CALL_LOG WRITE_CONTACTS WRITE_EXTERNAL_STORAGE"""
    );
    /** The dangerous permissions for things that are here. External storage is the app's alone. */
    private static final Set<String> GRANTED_BY_USER = words(
        "POST_NOTIFICATIONS READ_EXTERNAL_STORAGE WRITE_EXTERNAL_STORAGE"
    );

    private Permissions() {}

    private static Set<String> words(String text) {
        Set<String> names = new HashSet<>();
        for (StringTokenizer words = new StringTokenizer(text); words.hasMoreTokens(); ) names.add(
            PREFIX + words.nextToken()
        );
        return names;
    }

    /** Returns a permission of the app or of the platform, or null. */
    public static PermissionInfo find(String name) {
        PermissionInfo[] declared = AppPackage.installed().info.permissions;
        for (int i = 0; declared != null && i < declared.length; i++) {
            if (declared[i].name.equals(name)) return new PermissionInfo(declared[i]);
        }
        boolean isNormal = NORMAL.contains(name) || name.startsWith(PREFIX + "FOREGROUND_SERVICE_");
        if (!isNormal && !DANGEROUS.contains(name)) return null;
        PermissionInfo info = new PermissionInfo();
        info.name = name;
        info.packageName = "android";
        info.protectionLevel = isNormal ? PermissionInfo.PROTECTION_NORMAL : PermissionInfo.PROTECTION_DANGEROUS;
        return info;
    }

    public static boolean isGranted(String name) {
        PermissionInfo info = AppPackage.installed().requests(name) ? find(name) : null;
        if (info == null) return false;
        if (info.getProtection() != PermissionInfo.PROTECTION_DANGEROUS || GRANTED_BY_USER.contains(name)) return true;
        return AppPackage.targetSdk() < Build.VERSION_CODES.M;
    }

    /** Returns a result of PackageManager. */
    public static int check(String name) {
        return isGranted(name) ? PackageManager.PERMISSION_GRANTED : PackageManager.PERMISSION_DENIED;
    }

    /** Throws unless the app has one of some permissions of the platform, such as "WAKE_LOCK". */
    public static void require(String... names) {
        for (String name : names) {
            if (isGranted(PREFIX + name)) return;
        }
        throw new SecurityException(
            AppPackage.name() + " does not have " + PREFIX + String.join(" or " + PREFIX, names)
        );
    }
}
