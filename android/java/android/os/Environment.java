package android.os;

import android.internal.app.AppFiles;
import android.internal.app.AppPackage;
import android.internal.storage.DataFolders;
import java.io.File;
import java.io.IOException;

/** External storage is mounted, and holds nothing but what the app has put there. */
public class Environment {

    public static final String MEDIA_BAD_REMOVAL = "bad_removal";
    public static final String MEDIA_CHECKING = "checking";
    public static final String MEDIA_EJECTING = "ejecting";
    public static final String MEDIA_MOUNTED = "mounted";
    public static final String MEDIA_MOUNTED_READ_ONLY = "mounted_ro";
    public static final String MEDIA_NOFS = "nofs";
    public static final String MEDIA_REMOVED = "removed";
    public static final String MEDIA_SHARED = "shared";
    public static final String MEDIA_UNKNOWN = "unknown";
    public static final String MEDIA_UNMOUNTABLE = "unmountable";
    public static final String MEDIA_UNMOUNTED = "unmounted";

    public static String DIRECTORY_ALARMS = "Alarms";
    public static String DIRECTORY_AUDIOBOOKS = "Audiobooks";
    public static String DIRECTORY_DCIM = "DCIM";
    public static String DIRECTORY_DOCUMENTS = "Documents";
    public static String DIRECTORY_DOWNLOADS = "Download";
    public static String DIRECTORY_MOVIES = "Movies";
    public static String DIRECTORY_MUSIC = "Music";
    public static String DIRECTORY_NOTIFICATIONS = "Notifications";
    public static String DIRECTORY_PICTURES = "Pictures";
    public static String DIRECTORY_PODCASTS = "Podcasts";
    public static String DIRECTORY_RECORDINGS = "Recordings";
    public static String DIRECTORY_RINGTONES = "Ringtones";
    public static String DIRECTORY_SCREENSHOTS = "Screenshots";

    public Environment() {}

    public static File getRootDirectory() {
        return AppFiles.made(new File("/system"));
    }

    public static File getDataDirectory() {
        return AppFiles.made(new File("/data"));
    }

    public static File getDownloadCacheDirectory() {
        return AppFiles.made(new File("/data/cache"));
    }

    public static File getStorageDirectory() {
        return new File("/storage");
    }

    public static File getExternalStorageDirectory() {
        return DataFolders.external();
    }

    public static File getExternalStoragePublicDirectory(String type) {
        return AppFiles.made(new File(getExternalStorageDirectory(), type));
    }

    public static String getExternalStorageState() {
        return MEDIA_MOUNTED;
    }

    public static String getExternalStorageState(File path) {
        return isExternal(path) ? MEDIA_MOUNTED : MEDIA_UNKNOWN;
    }

    public static String getStorageState(File path) {
        return isExternal(path) ? MEDIA_MOUNTED : MEDIA_UNKNOWN;
    }

    private static boolean isExternal(File path) {
        try {
            return path.getCanonicalFile().toPath().startsWith(getExternalStorageDirectory().toPath());
        } catch (IOException e) {
            return false;
        }
    }

    private static void requireExternal(File path) {
        if (!isExternal(path)) throw new IllegalArgumentException("Failed to find storage device at " + path);
    }

    public static boolean isExternalStorageEmulated() {
        return true;
    }

    public static boolean isExternalStorageRemovable() {
        return false;
    }

    public static boolean isExternalStorageManager() {
        return false;
    }

    public static boolean isExternalStorageLegacy() {
        return AppPackage.targetSdk() < Build.VERSION_CODES.Q;
    }

    public static boolean isExternalStorageEmulated(File path) {
        requireExternal(path);
        return isExternalStorageEmulated();
    }

    public static boolean isExternalStorageRemovable(File path) {
        requireExternal(path);
        return isExternalStorageRemovable();
    }

    public static boolean isExternalStorageManager(File path) {
        requireExternal(path);
        return isExternalStorageManager();
    }

    public static boolean isExternalStorageLegacy(File path) {
        requireExternal(path);
        return isExternalStorageLegacy();
    }
}
