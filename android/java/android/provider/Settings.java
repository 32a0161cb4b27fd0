package android.provider;

import android.content.ContentResolver;
import android.content.Context;
import android.internal.app.Permissions;
import android.net.Uri;
import android.os.Build;
import android.util.AndroidException;
import java.util.Map;
import java.util.function.Function;

/** The settings of a new device. Only the system may change them. */
public final class Settings {

    public static final String AUTHORITY = "settings";

    public static class SettingNotFoundException extends AndroidException {

        public SettingNotFoundException(String message) {
            super(message);
        }
    }

    public static class NameValueTable implements BaseColumns {

        public NameValueTable() {}

        public static Uri getUriFor(Uri table, String name) {
            return Uri.withAppendedPath(table, name);
        }
    }

    public static final class System extends NameValueTable {

        public static final String TIME_12_24 = "time_12_24";
        public static final Uri CONTENT_URI = tableUri("system");
        public static final Uri DEFAULT_RINGTONE_URI = getUriFor("ringtone");
        public static final Uri DEFAULT_NOTIFICATION_URI = getUriFor("notification_sound");
        public static final Uri DEFAULT_ALARM_ALERT_URI = getUriFor("alarm_alert");
        private static final Map<String, String> VALUES = Map.of(
            "font_scale",
            "1.0",
            "accelerometer_rotation",
            "0",
            "user_rotation",
            "0",
            "screen_brightness",
            "255",
            "screen_brightness_mode",
            "0",
            "screen_off_timeout",
            String.valueOf(Integer.MAX_VALUE),
            "haptic_feedback_enabled",
            "0",
            "sound_effects_enabled",
            "0"
        );

        public System() {}

        public static boolean canWrite(Context context) {
            return false;
        }

        /** Many settings have moved from this table to the others, and are still found through it. */
        public static String getString(ContentResolver resolver, String name) {
            return VALUES.getOrDefault(name, Secure.getString(resolver, name));
        }

        private static boolean refuse() {
            Permissions.require("WRITE_SETTINGS");
            return false;
        }

        public static Uri getUriFor(String name) {
            return getUriFor(CONTENT_URI, name);
        }

        public static boolean putString(ContentResolver resolver, String name, String value) {
            return refuse();
        }

        public static int getInt(ContentResolver resolver, String name, int otherwise) {
            return parse(getString(resolver, name), Integer::valueOf, otherwise);
        }

        public static int getInt(ContentResolver resolver, String name) throws SettingNotFoundException {
            return require(getString(resolver, name), Integer::valueOf, name);
        }

        public static boolean putInt(ContentResolver resolver, String name, int value) {
            return refuse();
        }

        public static long getLong(ContentResolver resolver, String name, long otherwise) {
            return parse(getString(resolver, name), Long::valueOf, otherwise);
        }

        public static long getLong(ContentResolver resolver, String name) throws SettingNotFoundException {
            return require(getString(resolver, name), Long::valueOf, name);
        }

        public static boolean putLong(ContentResolver resolver, String name, long value) {
            return refuse();
        }

        public static float getFloat(ContentResolver resolver, String name, float otherwise) {
            return parse(getString(resolver, name), Float::valueOf, otherwise);
        }

        public static float getFloat(ContentResolver resolver, String name) throws SettingNotFoundException {
            return require(getString(resolver, name), Float::valueOf, name);
        }

        public static boolean putFloat(ContentResolver resolver, String name, float value) {
            return refuse();
        }
    }

    public static final class Secure extends NameValueTable {

        public static final Uri CONTENT_URI = tableUri("secure");
        private static final Map<String, String> VALUES = Map.of(
            "android_id",
            "0123456789abcdef",
            "accessibility_enabled",
            "0",
            "touch_exploration_enabled",
            "0",
            "location_mode",
            "0",
            "location_providers_allowed",
            "",
            "mock_location",
            "0",
            "install_non_market_apps",
            "1"
        );

        public Secure() {}

        public static String getString(ContentResolver resolver, String name) {
            return VALUES.getOrDefault(name, Global.getString(resolver, name));
        }

        public static boolean isLocationProviderEnabled(ContentResolver resolver, String provider) {
            return false;
        }

        private static boolean refuse() {
            Permissions.require("WRITE_SECURE_SETTINGS");
            return false;
        }

        public static Uri getUriFor(String name) {
            return getUriFor(CONTENT_URI, name);
        }

        public static boolean putString(ContentResolver resolver, String name, String value) {
            return refuse();
        }

        public static int getInt(ContentResolver resolver, String name, int otherwise) {
            return parse(getString(resolver, name), Integer::valueOf, otherwise);
        }

        public static int getInt(ContentResolver resolver, String name) throws SettingNotFoundException {
            return require(getString(resolver, name), Integer::valueOf, name);
        }

        public static boolean putInt(ContentResolver resolver, String name, int value) {
            return refuse();
        }

        public static long getLong(ContentResolver resolver, String name, long otherwise) {
            return parse(getString(resolver, name), Long::valueOf, otherwise);
        }

        public static long getLong(ContentResolver resolver, String name) throws SettingNotFoundException {
            return require(getString(resolver, name), Long::valueOf, name);
        }

        public static boolean putLong(ContentResolver resolver, String name, long value) {
            return refuse();
        }

        public static float getFloat(ContentResolver resolver, String name, float otherwise) {
            return parse(getString(resolver, name), Float::valueOf, otherwise);
        }

        public static float getFloat(ContentResolver resolver, String name) throws SettingNotFoundException {
            return require(getString(resolver, name), Float::valueOf, name);
        }

        public static boolean putFloat(ContentResolver resolver, String name, float value) {
            return refuse();
        }
    }

    public static final class Global extends NameValueTable {

        public static final Uri CONTENT_URI = tableUri("global");
        private static final Map<String, String> VALUES = Map.of(
            "airplane_mode_on",
            "0",
            "adb_enabled",
            "0",
            "development_settings_enabled",
            "0",
            "always_finish_activities",
            "0",
            "auto_time",
            "1",
            "auto_time_zone",
            "1",
            "device_provisioned",
            "1",
            "device_name",
            Build.MODEL,
            "boot_count",
            "1",
            "wifi_on",
            "0"
        );

        public Global() {}

        public static String getString(ContentResolver resolver, String name) {
            return name.endsWith("_animation_scale") || name.equals("animator_duration_scale")
                ? "1.0"
                : VALUES.get(name);
        }

        private static boolean refuse() {
            return Secure.refuse();
        }

        public static Uri getUriFor(String name) {
            return getUriFor(CONTENT_URI, name);
        }

        public static boolean putString(ContentResolver resolver, String name, String value) {
            return refuse();
        }

        public static int getInt(ContentResolver resolver, String name, int otherwise) {
            return parse(getString(resolver, name), Integer::valueOf, otherwise);
        }

        public static int getInt(ContentResolver resolver, String name) throws SettingNotFoundException {
            return require(getString(resolver, name), Integer::valueOf, name);
        }

        public static boolean putInt(ContentResolver resolver, String name, int value) {
            return refuse();
        }

        public static long getLong(ContentResolver resolver, String name, long otherwise) {
            return parse(getString(resolver, name), Long::valueOf, otherwise);
        }

        public static long getLong(ContentResolver resolver, String name) throws SettingNotFoundException {
            return require(getString(resolver, name), Long::valueOf, name);
        }

        public static boolean putLong(ContentResolver resolver, String name, long value) {
            return refuse();
        }

        public static float getFloat(ContentResolver resolver, String name, float otherwise) {
            return parse(getString(resolver, name), Float::valueOf, otherwise);
        }

        public static float getFloat(ContentResolver resolver, String name) throws SettingNotFoundException {
            return require(getString(resolver, name), Float::valueOf, name);
        }

        public static boolean putFloat(ContentResolver resolver, String name, float value) {
            return refuse();
        }
    }

    public Settings() {}

    public static boolean canDrawOverlays(Context context) {
        return false;
    }

    private static Uri tableUri(String table) {
        return Uri.parse("content://" + AUTHORITY + "/" + table);
    }

    private static <T> T parse(String text, Function<String, T> parser, T otherwise) {
        try {
            return text == null ? otherwise : parser.apply(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    private static <T> T require(String text, Function<String, T> parser, String name) throws SettingNotFoundException {
        T value = parse(text, parser, null);
        if (value == null) throw new SettingNotFoundException(name);
        return value;
    }
}
