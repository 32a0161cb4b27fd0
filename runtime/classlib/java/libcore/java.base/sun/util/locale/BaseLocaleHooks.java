package sun.util.locale;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;

@Patch("sun.util.locale.BaseLocale")
final class BaseLocaleHooks {

    /** Android 14 knows Hebrew, Indonesian and Yiddish by their old codes. */
    @Hook
    static String convertOldISOCodes(String language) {
        String code = convertOldISOCodes(language);
        if (!Android.isOn()) return code;
        return switch (code) {
            case "he" -> "iw";
            case "id" -> "in";
            case "yi" -> "ji";
            default -> code;
        };
    }
}
