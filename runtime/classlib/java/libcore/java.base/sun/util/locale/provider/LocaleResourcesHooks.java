package sun.util.locale.provider;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;

@Patch("sun.util.locale.provider.LocaleResources")
final class LocaleResourcesHooks {

    /** Android puts a plain space before "PM", where the JDK has a narrow one. */
    @Hook
    String getDateTimePattern(String prefix, int timeStyle, int dateStyle, String calendar) {
        String pattern = getDateTimePattern(prefix, timeStyle, dateStyle, calendar);
        return Android.isOn() && pattern != null ? pattern.replace('\u202f', ' ') : pattern;
    }
}
