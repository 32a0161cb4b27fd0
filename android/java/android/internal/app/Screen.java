package android.internal.app;

import static android.content.res.Configuration.*;

import android.content.res.Configuration;
import android.os.LocaleList;
import android.util.DisplayMetrics;

/** The device's screen, as the user has chosen it, and the configuration that follows. */
public final class Screen {

    /** The width and height in dp, and perhaps the density. android/install/screen.go has checked them. */
    private static final String[] CHOSEN = System.getProperty("dextab.screen", "411x823").replace('@', 'x').split("x");
    private static final int WIDTH_DP = Integer.parseInt(CHOSEN[0]);
    private static final int HEIGHT_DP = Integer.parseInt(CHOSEN[1]);
    public static final int DENSITY_DPI =
        CHOSEN.length > 2
            ? Math.round(Float.parseFloat(CHOSEN[2]) * DisplayMetrics.DENSITY_DEFAULT)
            : Integer.getInteger("ro.sf.lcd_density", DisplayMetrics.DENSITY_XHIGH);
    /** The user's languages. An app that changes the default locale does not change these. */
    private static final LocaleList LOCALES = LocaleList.getDefault();

    private Screen() {}

    public static DisplayMetrics metrics() {
        DisplayMetrics metrics = new DisplayMetrics();
        metrics.setToDefaults();
        metrics.widthPixels = Math.round(WIDTH_DP * metrics.density);
        metrics.heightPixels = Math.round(HEIGHT_DP * metrics.density);
        return metrics;
    }

    public static Configuration configuration() {
        Configuration c = new Configuration();
        c.fontScale = 1;
        c.fontWeightAdjustment = 0;
        c.densityDpi = DENSITY_DPI;
        c.screenWidthDp = WIDTH_DP;
        c.screenHeightDp = HEIGHT_DP;
        c.smallestScreenWidthDp = Math.min(WIDTH_DP, HEIGHT_DP);
        c.orientation = WIDTH_DP > HEIGHT_DP ? ORIENTATION_LANDSCAPE : ORIENTATION_PORTRAIT;
        c.screenLayout = layout(Math.max(WIDTH_DP, HEIGHT_DP), c.smallestScreenWidthDp) | SCREENLAYOUT_ROUND_NO;
        c.colorMode = COLOR_MODE_WIDE_COLOR_GAMUT_NO | COLOR_MODE_HDR_NO;
        c.uiMode = UI_MODE_TYPE_NORMAL | UI_MODE_NIGHT_NO;
        c.touchscreen = TOUCHSCREEN_FINGER;
        c.keyboard = KEYBOARD_NOKEYS;
        c.keyboardHidden = KEYBOARDHIDDEN_NO;
        c.hardKeyboardHidden = HARDKEYBOARDHIDDEN_YES;
        c.navigation = NAVIGATION_NONAV;
        c.navigationHidden = NAVIGATIONHIDDEN_YES;
        c.setLocales(LOCALES);
        return c;
    }

    /** The sizes are those that Configuration documents. A screen is long from 5 to 3. */
    private static int layout(int longSide, int shortSide) {
        int aspect = 3 * longSide >= 5 * shortSide ? SCREENLAYOUT_LONG_YES : SCREENLAYOUT_LONG_NO;
        if (longSide >= 960 && shortSide >= 720) return aspect | SCREENLAYOUT_SIZE_XLARGE;
        if (longSide >= 640 && shortSide >= 480) return aspect | SCREENLAYOUT_SIZE_LARGE;
        return aspect | (longSide >= 470 ? SCREENLAYOUT_SIZE_NORMAL : SCREENLAYOUT_SIZE_SMALL);
    }
}
