package android.app;

import android.internal.app.AppPackage;
import android.os.Process;

/** No operation is tracked apart from its permission, so the app is allowed each, and others none. */
public class AppOpsManager {

    public static final int MODE_ALLOWED = 0;
    public static final int MODE_IGNORED = 1;
    public static final int MODE_ERRORED = 2;
    public static final int MODE_DEFAULT = 3;
    public static final int MODE_FOREGROUND = 4;

    private AppOpsManager() {}

    private static int modeOf(String packageName) {
        return AppPackage.name().equals(packageName) ? MODE_ALLOWED : MODE_ERRORED;
    }

    private static int allowed(String packageName) {
        if (modeOf(packageName) != MODE_ALLOWED) throw new SecurityException("Unknown package " + packageName);
        return MODE_ALLOWED;
    }

    public static String permissionToOp(String permission) {
        return null;
    }

    public void checkPackage(int uid, String packageName) {
        allowed(uid == Process.myUid() ? packageName : null);
    }

    public int checkOp(String op, int uid, String packageName) {
        return allowed(packageName);
    }

    public int unsafeCheckOp(String op, int uid, String packageName) {
        return allowed(packageName);
    }

    public int noteOp(String op, int uid, String packageName) {
        return allowed(packageName);
    }

    public int noteOp(String op, int uid, String packageName, String tag, String message) {
        return allowed(packageName);
    }

    public int noteProxyOp(String op, String packageName) {
        return allowed(packageName);
    }

    public int startOp(String op, int uid, String packageName) {
        return allowed(packageName);
    }

    public int checkOpNoThrow(String op, int uid, String packageName) {
        return modeOf(packageName);
    }

    public int unsafeCheckOpNoThrow(String op, int uid, String packageName) {
        return modeOf(packageName);
    }

    public int unsafeCheckOpRaw(String op, int uid, String packageName) {
        return modeOf(packageName);
    }

    public int unsafeCheckOpRawNoThrow(String op, int uid, String packageName) {
        return modeOf(packageName);
    }

    public int noteOpNoThrow(String op, int uid, String packageName) {
        return modeOf(packageName);
    }

    public int noteOpNoThrow(String op, int uid, String packageName, String tag, String message) {
        return modeOf(packageName);
    }

    public int noteProxyOpNoThrow(String op, String packageName) {
        return modeOf(packageName);
    }

    public int startOpNoThrow(String op, int uid, String packageName) {
        return modeOf(packageName);
    }

    public void finishOp(String op, int uid, String packageName) {}
}
