package android.text.format;

import java.time.LocalTime;
import java.time.Year;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** A moment or a stretch of time, with the flags of DateUtils that say what to show of it. */
record DateRange(ZonedDateTime start, ZonedDateTime end, int flags) {
    private static final String DASH = " \u2013 ";

    private boolean has(int any) {
        return (flags & any) != 0;
    }

    private boolean shortens(int flag) {
        return has(flag | DateUtils.FORMAT_ABBREV_ALL);
    }

    /** A range that ends at midnight does not reach into the next day. */
    private ZonedDateTime lastDay() {
        boolean endsAtMidnight = end.toLocalTime().equals(LocalTime.MIDNIGHT) && end.isAfter(start);
        return endsAtMidnight && (!has(DateUtils.FORMAT_SHOW_TIME) || !start.plusDays(1).isBefore(end))
            ? end.minusDays(1)
            : end;
    }

    private String timeSkeleton() {
        if (!has(DateUtils.FORMAT_SHOW_TIME)) return "";
        if (has(DateUtils.FORMAT_24HOUR)) return "Hm";
        return shortens(DateUtils.FORMAT_ABBREV_TIME) && start.getMinute() == 0 && end.getMinute() == 0 ? "h" : "hm";
    }

    private String dateSkeleton(boolean isOneDay) {
        String weekday = !has(DateUtils.FORMAT_SHOW_WEEKDAY)
            ? ""
            : shortens(DateUtils.FORMAT_ABBREV_WEEKDAY)
              ? "E"
              : "EEEE";
        boolean showsElse = has(DateUtils.FORMAT_SHOW_TIME | DateUtils.FORMAT_SHOW_WEEKDAY);
        if (isOneDay && showsElse && !has(DateUtils.FORMAT_SHOW_DATE | DateUtils.FORMAT_NO_MONTH_DAY)) return weekday;
        int thisYear = Year.now(start.getZone()).getValue();
        boolean needsYear =
            !has(DateUtils.FORMAT_NO_YEAR) && (start.getYear() != thisYear || lastDay().getYear() != thisYear);
        String month = has(DateUtils.FORMAT_NUMERIC_DATE)
            ? "M"
            : shortens(DateUtils.FORMAT_ABBREV_MONTH)
              ? "MMM"
              : "MMMM";
        return (
            (needsYear || has(DateUtils.FORMAT_SHOW_YEAR) ? "y" : "") +
            month +
            weekday +
            (has(DateUtils.FORMAT_NO_MONTH_DAY) ? "" : "d")
        );
    }

    private static String format(ZonedDateTime time, String skeleton) {
        return skeleton.isEmpty()
            ? ""
            : DateTimeFormatter.ofPattern(Skeletons.patternFor(Locale.getDefault(), skeleton)).format(time);
    }

    @Override
    public String toString() {
        boolean isOneDay = start.toLocalDate().equals(lastDay().toLocalDate());
        String date = dateSkeleton(isOneDay);
        String first = format(start, date + timeSkeleton());
        if (isOneDay) return format(start, timeSkeleton()).equals(format(end, timeSkeleton()))
            ? first
            : first + DASH + format(end, timeSkeleton());
        String last = format(lastDay(), date + timeSkeleton());
        if (first.equals(last)) return first;
        // What the two ends share at the end of their patterns, such as the year, is said once.
        String withoutYear = format(start, date.replace("y", ""));
        boolean sharesYear =
            timeSkeleton().isEmpty() && start.getYear() == lastDay().getYear() && first.startsWith(withoutYear);
        return (sharesYear ? withoutYear : first) + DASH + last;
    }
}
