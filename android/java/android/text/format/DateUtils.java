package android.text.format;

import android.content.Context;
import java.text.DateFormatSymbols;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Calendar;
import java.util.Date;
import java.util.Formatter;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** Dates follow the locale. The words for relative times, such as "ago", are English. */
public class DateUtils {

    public static final int FORMAT_SHOW_TIME = 1;
    public static final int FORMAT_SHOW_WEEKDAY = 2;
    public static final int FORMAT_SHOW_YEAR = 4;
    public static final int FORMAT_NO_YEAR = 8;
    public static final int LENGTH_LONG = 10;
    public static final int FORMAT_SHOW_DATE = 16;
    public static final int LENGTH_MEDIUM = 20;
    public static final int LENGTH_SHORT = 30;
    public static final int FORMAT_NO_MONTH_DAY = 32;
    public static final int LENGTH_SHORTER = 40;
    public static final int LENGTH_SHORTEST = 50;
    public static final int FORMAT_12HOUR = 64;
    public static final int FORMAT_24HOUR = 128;
    public static final int FORMAT_CAP_AMPM = 0x100;
    public static final int FORMAT_NO_NOON = 0x200;
    public static final int FORMAT_CAP_NOON = 0x400;
    public static final int FORMAT_NO_MIDNIGHT = 0x800;
    public static final int FORMAT_NO_NOON_MIDNIGHT = 0xa00;
    public static final int FORMAT_CAP_MIDNIGHT = 0x1000;
    public static final int FORMAT_CAP_NOON_MIDNIGHT = 0x1400;
    public static final int FORMAT_UTC = 0x2000;
    public static final int FORMAT_ABBREV_TIME = 0x4000;
    public static final int FORMAT_ABBREV_WEEKDAY = 0x8000;
    public static final int FORMAT_ABBREV_MONTH = 0x10000;
    public static final int FORMAT_NUMERIC_DATE = 0x20000;
    public static final int FORMAT_ABBREV_RELATIVE = 0x40000;
    public static final int FORMAT_ABBREV_ALL = 0x80000;
    public static final long DAY_IN_MILLIS = 86400000L;
    public static final long HOUR_IN_MILLIS = 3600000L;
    public static final long MINUTE_IN_MILLIS = 60000L;
    public static final long SECOND_IN_MILLIS = 1000L;
    public static final long WEEK_IN_MILLIS = 604800000L;
    public static final long YEAR_IN_MILLIS = 31449600000L;

    public DateUtils() {}

    private static String nameOf(int field, int value, int length) {
        Calendar calendar = new GregorianCalendar(2001, Calendar.JANUARY, 15);
        calendar.add(field, value - calendar.get(field));
        int style =
            length == LENGTH_LONG
                ? Calendar.LONG_FORMAT
                : length == LENGTH_SHORTEST
                  ? Calendar.NARROW_FORMAT
                  : Calendar.SHORT_FORMAT;
        return calendar.getDisplayName(field, style, Locale.getDefault());
    }

    public static String getDayOfWeekString(int day, int length) {
        return nameOf(Calendar.DAY_OF_WEEK, day, length);
    }

    public static String getMonthString(int month, int length) {
        return nameOf(Calendar.MONTH, month, length);
    }

    public static String getAMPMString(int half) {
        return DateFormatSymbols.getInstance().getAmPmStrings()[half];
    }

    private static LocalDate dateOf(long millis) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(millis), ZoneId.systemDefault());
    }

    public static boolean isToday(long millis) {
        return dateOf(millis).equals(LocalDate.now());
    }

    public static String formatElapsedTime(long seconds) {
        return formatElapsedTime(null, seconds);
    }

    public static String formatElapsedTime(StringBuilder reused, long seconds) {
        String text =
            seconds >= 3600
                ? String.format("%d:%02d:%02d", seconds / 3600, (seconds / 60) % 60, seconds % 60)
                : String.format("%02d:%02d", Math.max(seconds, 0) / 60, seconds % 60);
        if (reused != null) reused.replace(0, reused.length(), text);
        return text;
    }

    public static final CharSequence formatSameDayTime(long then, long now, int dateStyle, int timeStyle) {
        return (
            dateOf(then).equals(dateOf(now))
                ? java.text.DateFormat.getTimeInstance(timeStyle)
                : java.text.DateFormat.getDateInstance(dateStyle)
        ).format(new Date(then));
    }

    // Dates and ranges.

    public static String formatDateTime(Context context, long millis, int flags) {
        return formatDateRange(context, millis, millis, flags);
    }

    public static String formatDateRange(Context context, long start, long end, int flags) {
        return formatDateRange(context, new Formatter(), start, end, flags).toString();
    }

    public static Formatter formatDateRange(Context context, Formatter out, long start, long end, int flags) {
        return formatDateRange(context, out, start, end, flags, null);
    }

    public static Formatter formatDateRange(
        Context context,
        Formatter out,
        long start,
        long end,
        int flags,
        String zoneName
    ) {
        ZoneId zone =
            (flags & FORMAT_UTC) != 0
                ? ZoneOffset.UTC
                : zoneName == null
                  ? ZoneId.systemDefault()
                  : TimeZone.getTimeZone(zoneName).toZoneId();
        boolean choosesClock = (flags & (FORMAT_SHOW_TIME | FORMAT_12HOUR | FORMAT_24HOUR)) == FORMAT_SHOW_TIME;
        int clock = choosesClock && DateFormat.is24HourFormat(context) ? FORMAT_24HOUR : 0;
        return out.format(
            "%s",
            new DateRange(
                Instant.ofEpochMilli(start).atZone(zone),
                Instant.ofEpochMilli(end).atZone(zone),
                flags | clock
            )
        );
    }

    // Relative times.

    public static CharSequence getRelativeTimeSpanString(long time) {
        return getRelativeTimeSpanString(time, System.currentTimeMillis(), MINUTE_IN_MILLIS);
    }

    public static CharSequence getRelativeTimeSpanString(long time, long now, long resolution) {
        return getRelativeTimeSpanString(
            time,
            now,
            resolution,
            FORMAT_SHOW_DATE | FORMAT_SHOW_YEAR | FORMAT_ABBREV_MONTH
        );
    }

    public static CharSequence getRelativeTimeSpanString(long time, long now, long resolution, int flags) {
        long distance = Math.abs(now - time);
        long scale = Math.max(distance, resolution);
        boolean isPast = now >= time;
        boolean isShort = (flags & (FORMAT_ABBREV_RELATIVE | FORMAT_ABBREV_ALL)) != 0;
        long days = Math.abs(ChronoUnit.DAYS.between(dateOf(time), dateOf(now)));
        if (scale < MINUTE_IN_MILLIS) return relative(distance / SECOND_IN_MILLIS, isShort ? "sec." : "second", isPast);
        if (scale < HOUR_IN_MILLIS) return relative(distance / MINUTE_IN_MILLIS, isShort ? "min." : "minute", isPast);
        if (scale < DAY_IN_MILLIS) return relative(distance / HOUR_IN_MILLIS, isShort ? "hr." : "hour", isPast);
        if (scale < WEEK_IN_MILLIS) return days == 0
            ? "Today"
            : days > 1
              ? relative(days, "day", isPast)
              : isPast
                ? "Yesterday"
                : "Tomorrow";
        if (resolution == WEEK_IN_MILLIS) return relative(distance / WEEK_IN_MILLIS, isShort ? "wk." : "week", isPast);
        int year =
            (flags & (FORMAT_SHOW_YEAR | FORMAT_NO_YEAR)) != 0
                ? 0
                : dateOf(time).getYear() == dateOf(now).getYear()
                  ? FORMAT_NO_YEAR
                  : FORMAT_SHOW_YEAR;
        return formatDateTime(null, time, flags | year);
    }

    private static String relative(long count, String unit, boolean isPast) {
        String amount = count + " " + unit + (count == 1 || unit.endsWith(".") ? "" : "s");
        return isPast ? amount + " ago" : "In " + amount;
    }

    public static CharSequence getRelativeDateTimeString(
        Context context,
        long time,
        long resolution,
        long transition,
        int flags
    ) {
        long now = System.currentTimeMillis();
        boolean isNear = Math.abs(now - time) < Math.min(transition, WEEK_IN_MILLIS);
        long unit = dateOf(time).equals(dateOf(now)) ? resolution : Math.max(resolution, DAY_IN_MILLIS);
        int dateFlags = dateOf(time).getYear() == dateOf(now).getYear() ? FORMAT_ABBREV_MONTH : FORMAT_NUMERIC_DATE;
        CharSequence day = isNear
            ? getRelativeTimeSpanString(time, now, unit, flags)
            : formatDateTime(context, time, FORMAT_SHOW_DATE | dateFlags);
        return day + ", " + formatDateTime(context, time, FORMAT_SHOW_TIME | (flags & (FORMAT_12HOUR | FORMAT_24HOUR)));
    }

    public static CharSequence getRelativeTimeSpanString(Context context, long time) {
        return getRelativeTimeSpanString(context, time, false);
    }

    public static CharSequence getRelativeTimeSpanString(Context context, long time, boolean withPreposition) {
        int dateFlags = dateOf(time).getYear() == LocalDate.now().getYear() ? FORMAT_ABBREV_MONTH : FORMAT_NUMERIC_DATE;
        String text = formatDateTime(context, time, isToday(time) ? FORMAT_SHOW_TIME : FORMAT_SHOW_DATE | dateFlags);
        return !withPreposition ? text : (isToday(time) ? "at " : "on ") + text;
    }
}
