package android.media;

import android.app.Activity;
import android.content.Context;
import android.net.Uri;
import android.provider.Settings;

/** It names the default sounds. The device has none to play or to choose from. */
public class RingtoneManager {

    public static final int TYPE_RINGTONE = 1;
    public static final int TYPE_NOTIFICATION = 2;
    public static final int TYPE_ALARM = 4;
    public static final int TYPE_ALL = 7;

    public RingtoneManager(Context context) {}

    public RingtoneManager(Activity activity) {}

    public static Uri getDefaultUri(int type) {
        if ((type & TYPE_RINGTONE) != 0) return Settings.System.DEFAULT_RINGTONE_URI;
        if ((type & TYPE_NOTIFICATION) != 0) return Settings.System.DEFAULT_NOTIFICATION_URI;
        return (type & TYPE_ALARM) != 0 ? Settings.System.DEFAULT_ALARM_ALERT_URI : null;
    }

    public static int getDefaultType(Uri uri) {
        for (int type : new int[] { TYPE_RINGTONE, TYPE_NOTIFICATION, TYPE_ALARM }) {
            if (getDefaultUri(type).equals(uri)) return type;
        }
        return -1;
    }

    public static boolean isDefault(Uri uri) {
        return getDefaultType(uri) != -1;
    }

    public static Uri getActualDefaultRingtoneUri(Context context, int type) {
        return null;
    }

    public static Uri getValidRingtoneUri(Context context) {
        return null;
    }
}
