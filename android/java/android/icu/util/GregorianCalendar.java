package android.icu.util;

import java.util.Locale;

/** The only calendar that is here. */
@SuppressWarnings("serial")
public class GregorianCalendar extends Calendar {

    public GregorianCalendar() {}

    public GregorianCalendar(TimeZone zone) {
        super(zone, Locale.getDefault(Locale.Category.FORMAT));
    }

    public GregorianCalendar(Locale locale) {
        super(TimeZone.getDefault(), locale);
    }

    public GregorianCalendar(ULocale locale) {
        super(TimeZone.getDefault(), locale);
    }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
    }

    public GregorianCalendar(TimeZone zone, ULocale locale) {
        super(zone, locale);
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        clear();
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) {
        return jdk.isLeapYear(year);
    }
}
