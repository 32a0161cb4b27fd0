package android.content.res;

import static android.content.res.Configuration.*;

import android.os.Build;
import android.util.DisplayMetrics;
import java.util.Arrays;

/** The device for which resources are chosen. */
final class Device {

    /** The place of the density in a view. */
    private static final int DENSITY_AXIS = 15;

    /** Says that the only keyboard on show is that of the screen. */
    private static final int KEYBOARD_SOFT = 3;

    private Device() {}

    /**
     * Returns a view: the axes of Go's config.Config in its order, the number of archives, their cookies, and the
     * characters of the locale's tag.
     */
    static int[] view(int[] cookies, Configuration c, DisplayMetrics metrics) {
        boolean isSoft = c.keyboardHidden == KEYBOARDHIDDEN_NO && c.hardKeyboardHidden == HARDKEYBOARDHIDDEN_YES;
        int[] axes = {
            c.mcc,
            c.mnc,
            c.getGrammaticalGender(),
            c.screenLayout & SCREENLAYOUT_LAYOUTDIR_MASK,
            c.smallestScreenWidthDp,
            c.screenWidthDp,
            c.screenHeightDp,
            c.screenLayout & SCREENLAYOUT_SIZE_MASK,
            c.screenLayout & SCREENLAYOUT_LONG_MASK,
            (c.screenLayout & SCREENLAYOUT_ROUND_MASK) / SCREENLAYOUT_ROUND_NO,
            c.colorMode & COLOR_MODE_WIDE_COLOR_GAMUT_MASK,
            c.colorMode & COLOR_MODE_HDR_MASK,
            c.orientation,
            c.uiMode & UI_MODE_TYPE_MASK,
            c.uiMode & UI_MODE_NIGHT_MASK,
            c.densityDpi,
            c.touchscreen,
            isSoft ? KEYBOARD_SOFT : c.keyboardHidden,
            c.navigationHidden << 2,
            c.keyboard,
            c.navigation,
            Math.max(metrics.widthPixels, metrics.heightPixels),
            Math.min(metrics.widthPixels, metrics.heightPixels),
            Build.VERSION.SDK_INT
        };
        String tag = c.getLocales().isEmpty() ? "" : c.getLocales().get(0).toLanguageTag();
        int tagStart = axes.length + 1 + cookies.length;
        int[] view = Arrays.copyOf(axes, tagStart + tag.length());
        view[axes.length] = cookies.length;
        System.arraycopy(cookies, 0, view, axes.length + 1, cookies.length);
        for (int i = 0; i < tag.length(); i++) view[tagStart + i] = tag.charAt(i);
        return view;
    }

    /** Returns a view with another density, unless that is 0. */
    static int[] withDensity(int[] view, int density) {
        if (density == 0) return view;
        int[] changed = view.clone();
        changed[DENSITY_AXIS] = density;
        return changed;
    }
}
