package android.app;

import android.content.res.Configuration;
import android.internal.app.Screen;
import android.util.Log;

public class UiModeManager {

    public static final int MODE_NIGHT_AUTO = 0;
    public static final int DISABLE_CAR_MODE_GO_HOME = 1;
    public static final int ENABLE_CAR_MODE_GO_CAR_HOME = 1;
    public static final int MODE_NIGHT_NO = 1;
    public static final int ENABLE_CAR_MODE_ALLOW_SLEEP = 2;
    public static final int MODE_NIGHT_YES = 2;
    public static final int MODE_NIGHT_CUSTOM = 3;

    public static String ACTION_ENTER_CAR_MODE = "android.app.action.ENTER_CAR_MODE";
    public static String ACTION_EXIT_CAR_MODE = "android.app.action.EXIT_CAR_MODE";
    public static String ACTION_ENTER_DESK_MODE = "android.app.action.ENTER_DESK_MODE";
    public static String ACTION_EXIT_DESK_MODE = "android.app.action.EXIT_DESK_MODE";

    private UiModeManager() {}

    public int getCurrentModeType() {
        return Screen.configuration().uiMode & Configuration.UI_MODE_TYPE_MASK;
    }

    public int getNightMode() {
        return Screen.configuration().isNightModeActive() ? MODE_NIGHT_YES : MODE_NIGHT_NO;
    }

    /** As on a phone, only the system may change that of the whole device. */
    public void setNightMode(int mode) {
        Log.e("UiModeManager", "Night mode is locked");
    }

    public void setApplicationNightMode(int mode) {
        int night = switch (mode) {
            case MODE_NIGHT_YES -> Configuration.UI_MODE_NIGHT_YES;
            case MODE_NIGHT_NO -> Configuration.UI_MODE_NIGHT_NO;
            case MODE_NIGHT_AUTO, MODE_NIGHT_CUSTOM -> Configuration.UI_MODE_NIGHT_UNDEFINED;
            default -> throw new IllegalArgumentException("Unknown mode: " + mode);
        };
        ActivityThread.get().choose(choices -> choices.uiMode = night);
    }
}
