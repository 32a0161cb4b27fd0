package android.util;

import android.internal.app.Screen;

/** The size and the density of a screen. */
public class DisplayMetrics {

    public static final int DENSITY_DEFAULT = 160;
    public static final int DENSITY_HIGH = 240;
    public static final int DENSITY_LOW = 120;
    public static final int DENSITY_MEDIUM = 160;
    public static final int DENSITY_TV = 213;
    public static final int DENSITY_XHIGH = 320;
    public static final int DENSITY_XXHIGH = 480;
    public static final int DENSITY_XXXHIGH = 640;
    public static final int DENSITY_DEVICE_STABLE = Screen.DENSITY_DPI;

    public int widthPixels;
    public int heightPixels;
    public float density;
    public int densityDpi;
    public float scaledDensity;
    public float xdpi;
    public float ydpi;

    public void setTo(DisplayMetrics other) {
        widthPixels = other.widthPixels;
        heightPixels = other.heightPixels;
        density = other.density;
        densityDpi = other.densityDpi;
        scaledDensity = other.scaledDensity;
        xdpi = other.xdpi;
        ydpi = other.ydpi;
    }

    public void setToDefaults() {
        widthPixels = 0;
        heightPixels = 0;
        densityDpi = DENSITY_DEVICE_STABLE;
        density = (float) densityDpi / DENSITY_DEFAULT;
        scaledDensity = density;
        xdpi = densityDpi;
        ydpi = densityDpi;
    }

    public boolean equals(DisplayMetrics other) {
        return (
            other != null &&
            widthPixels == other.widthPixels &&
            heightPixels == other.heightPixels &&
            density == other.density &&
            densityDpi == other.densityDpi &&
            scaledDensity == other.scaledDensity &&
            xdpi == other.xdpi &&
            ydpi == other.ydpi
        );
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DisplayMetrics metrics && equals(metrics);
    }

    @Override
    public int hashCode() {
        return (widthPixels * 31 + heightPixels) * 31 + densityDpi;
    }

    @Override
    public String toString() {
        return "DisplayMetrics{density=%s, width=%s, height=%s, scaledDensity=%s, xdpi=%s, ydpi=%s}".formatted(
            density,
            widthPixels,
            heightPixels,
            scaledDensity,
            xdpi,
            ydpi
        );
    }
}
