package android.internal.app;

import android.os.Build;

/** The theme of a context that has been given none. */
public final class Themes {

    private Themes() {}

    public static int byDefault(int targetSdk) {
        if (targetSdk < Build.VERSION_CODES.HONEYCOMB) return android.R.style.Theme;
        if (targetSdk < Build.VERSION_CODES.ICE_CREAM_SANDWICH) return android.R.style.Theme_Holo;
        if (targetSdk < Build.VERSION_CODES.N) return android.R.style.Theme_DeviceDefault;
        return android.R.style.Theme_DeviceDefault_Light_DarkActionBar;
    }
}
