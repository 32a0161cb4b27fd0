package android.text.format;

import android.content.Context;

public final class Formatter {

    private static final String[] UNITS = { "B", "kB", "MB", "GB", "TB", "PB" };

    public Formatter() {}

    public static String formatFileSize(Context context, long bytes) {
        return context == null ? "" : format(bytes, false);
    }

    public static String formatShortFileSize(Context context, long bytes) {
        return context == null ? "" : format(bytes, true);
    }

    private static String format(long bytes, boolean isShort) {
        double size = Math.abs((double) bytes);
        int unit = 0;
        while (size > 900 && unit + 1 < UNITS.length) {
            size /= 1000;
            unit++;
        }
        int decimals = unit == 0 || size >= 100 ? 0 : !isShort || size < 1 ? 2 : size < 10 ? 1 : 0;
        return String.format("%." + decimals + "f %s", bytes < 0 ? -size : size, UNITS[unit]);
    }

    public static String formatIpAddress(int address) {
        return (
            (address & 0xff) + "." + ((address >> 8) & 0xff) + "." + ((address >> 16) & 0xff) + "." + (address >>> 24)
        );
    }
}
