package java.util;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;

@Patch("java.util.Calendar")
final class CalendarHooks {

    /** Android's calendar is Gregorian in Thailand and Japan too. */
    @Hook
    static Calendar createCalendar(TimeZone zone, Locale locale) {
        return Android.isOn() ? new GregorianCalendar(zone, locale) : createCalendar(zone, locale);
    }
}
