package java.util;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.Dates;

@Patch("java.util.TimeZone")
final class TimeZoneHooks {

    @Hook
    static TimeZone getTimeZone(String id) {
        return getTimeZone(Android.isOn() && Dates.isJavasOwnZone(id) ? "GMT" : id);
    }

    @Hook
    String getDisplayName(boolean isDaylight, int style, Locale locale) {
        String name = getDisplayName(isDaylight, style, locale);
        if (!Android.isOn() || style != TimeZone.SHORT) return name;
        return Dates.shortZoneName((TimeZone) (Object) this, isDaylight, locale, name);
    }
}
