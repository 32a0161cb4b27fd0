package java.util;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.util.Locale")
public final class LocalePatch {

    @Shadow
    private static Locale defaultLocale, defaultDisplayLocale, defaultFormatLocale;

    @Shadow
    private static native Locale initDefault();

    /** Forgets the default that the boot image holds, for a run whose properties name another. */
    public static void rereadDefault() {
        defaultLocale = initDefault();
        defaultDisplayLocale = defaultFormatLocale = null;
    }
}
