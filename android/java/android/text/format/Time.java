package android.text.format;

import android.util.TimeFormatException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.TimeZone;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields of C's struct tm. As on a device, it holds only what fits in 32 bits of seconds. */
public class Time {

    public static final String TIMEZONE_UTC = "UTC";
    public static final int SUNDAY = 0;
    public static final int MONDAY = 1;
    public static final int SECOND = 1;
    public static final int MINUTE = 2;
    public static final int TUESDAY = 2;
    public static final int HOUR = 3;
    public static final int WEDNESDAY = 3;
    public static final int MONTH_DAY = 4;
    public static final int THURSDAY = 4;
    public static final int FRIDAY = 5;
    public static final int MONTH = 5;
    public static final int SATURDAY = 6;
    public static final int YEAR = 6;
    public static final int WEEK_DAY = 7;
    public static final int YEAR_DAY = 8;
    public static final int WEEK_NUM = 9;
    public static final int MONDAY_BEFORE_JULIAN_EPOCH = 0x253d89;
    public static final int EPOCH_JULIAN_DAY = 0x253d8c;
    private static final long MILLIS_PER_DAY = DateUtils.DAY_IN_MILLIS;
    private static final Pattern RFC_2445 = Pattern.compile(
        "(\\d{4})(\\d\\d)(\\d\\d)(?:T(\\d\\d)(\\d\\d)(\\d\\d)(Z.*)?)?"
    );
    private static final Pattern RFC_3339 = Pattern.compile(
        "(\\d{4})-(\\d\\d)-(\\d\\d)(?:T(\\d\\d):(\\d\\d):(\\d\\d)(?:\\.\\d*)?(?:(Z)|([-+])(\\d\\d):(\\d\\d))?)?"
    );

    public boolean allDay;
    public int second;
    public int minute;
    public int hour;
    public int monthDay = 1;
    public int month;
    public int year = 1970;
    public int weekDay;
    public int yearDay;
    public int isDst = -1;
    public long gmtoff;
    public String timezone;

    public Time() {
        this(getCurrentTimezone());
    }

    public Time(String timezone) {
        this.timezone = Objects.requireNonNull(timezone, "timezoneId is null!");
    }

    public Time(Time other) {
        set(other);
    }

    public static String getCurrentTimezone() {
        return TimeZone.getDefault().getID();
    }

    private ZoneId zone() {
        return TimeZone.getTimeZone(timezone).toZoneId();
    }

    /** Carries each field that is out of its range into the next. */
    LocalDateTime local() {
        return LocalDateTime.of(year, 1, 1, 0, 0)
            .plusMonths(month)
            .plusDays(monthDay - 1L)
            .plusHours(hour)
            .plusMinutes(minute)
            .plusSeconds(second);
    }

    /** Returns null if there is no such moment. */
    private Instant instant(boolean ignoresDst) {
        if (allDay && (second != 0 || minute != 0 || hour != 0)) throw new IllegalArgumentException(
            "allDay is true but sec, min, hour are not 0."
        );
        ZoneRules rules = zone().getRules();
        LocalDateTime local = local();
        Predicate<Instant> suits = moment -> ignoresDst || isDst < 0 || rules.isDaylightSavings(moment) == isDst > 0;
        List<ZoneOffset> offsets = rules.getValidOffsets(local);
        // Where double summer time ends, an hour comes twice in summer time, and a device takes the second.
        boolean isAllSummer = offsets.stream().map(local::toInstant).allMatch(rules::isDaylightSavings);
        for (ZoneOffset offset : isAllSummer ? offsets.reversed() : offsets) {
            if (suits.test(local.toInstant(offset))) return inRange(local.toInstant(offset));
        }
        if (ignoresDst || isDst < 0) return null;
        var gap = rules.getTransition(local);
        if (gap != null && suits.test(gap.getInstant()) && suits.test(gap.getInstant().minusSeconds(1))) return null;
        // The fields are read with the offset of the nearest season of the kind that they claim to be in.
        final int mostTransitions = 12;
        Instant earlier = local.atZone(zone()).toInstant();
        Instant later = earlier;
        for (int i = 0; i < mostTransitions; i++) {
            for (Instant moment : List.of(earlier, later)) {
                if (suits.test(moment)) return inRange(local.toInstant(rules.getOffset(moment)));
            }
            earlier = Optional.ofNullable(rules.previousTransition(earlier.plusSeconds(1)))
                .map(change -> change.getInstant().minusSeconds(1))
                .orElse(earlier);
            later = Optional.ofNullable(rules.nextTransition(later))
                .map(change -> change.getInstant())
                .orElse(later);
        }
        return null;
    }

    private static Instant inRange(Instant moment) {
        return moment.getEpochSecond() == (int) moment.getEpochSecond() ? moment : null;
    }

    public long toMillis(boolean ignoreDst) {
        Instant moment = instant(ignoreDst);
        return moment == null ? -1 : moment.toEpochMilli();
    }

    public long normalize(boolean ignoreDst) {
        long millis = toMillis(ignoreDst);
        if (ignoreDst) isDst = -1;
        if (millis != -1) assign(millis);
        return millis;
    }

    private void assign(long millis) {
        ZonedDateTime time = Instant.ofEpochSecond((int) (millis / 1000)).atZone(zone());
        second = time.getSecond();
        minute = time.getMinute();
        hour = time.getHour();
        monthDay = time.getDayOfMonth();
        month = time.getMonthValue() - 1;
        year = time.getYear();
        weekDay = time.getDayOfWeek().getValue() % 7;
        yearDay = time.getDayOfYear() - 1;
        isDst = zone().getRules().isDaylightSavings(time.toInstant()) ? 1 : 0;
        gmtoff = time.getOffset().getTotalSeconds();
    }

    public void set(long millis) {
        allDay = false;
        assign(millis);
    }

    public void setToNow() {
        set(System.currentTimeMillis());
    }

    public void set(Time other) {
        set(other.second, other.minute, other.hour, other.monthDay, other.month, other.year);
        timezone = other.timezone;
        allDay = other.allDay;
        weekDay = other.weekDay;
        yearDay = other.yearDay;
        isDst = other.isDst;
        gmtoff = other.gmtoff;
    }

    public void set(int second, int minute, int hour, int monthDay, int month, int year) {
        this.second = second;
        this.minute = minute;
        this.hour = hour;
        this.monthDay = monthDay;
        this.month = month;
        this.year = year;
        allDay = false;
        weekDay = 0;
        yearDay = 0;
        isDst = -1;
        gmtoff = 0;
    }

    public void set(int monthDay, int month, int year) {
        set(0, 0, 0, monthDay, month, year);
        allDay = true;
    }

    public void clear(String zone) {
        timezone = Objects.requireNonNull(zone, "timezone is null!");
        set(0, 0, 0, 0, 0, 0);
    }

    public void switchTimezone(String zone) {
        long millis = toMillis(false);
        timezone = zone;
        assign(millis == -1 ? -1000 : millis); // A time that cannot be is C's -1, which is in seconds.
    }

    public int getActualMaximum(int field) {
        return switch (field) {
            case SECOND, MINUTE -> 59;
            case HOUR -> 23;
            case MONTH_DAY -> YearMonth.of(year, month + 1).lengthOfMonth();
            case MONTH -> 11;
            case YEAR -> 2037;
            case WEEK_DAY -> 6;
            case YEAR_DAY -> Year.of(year).length() - 1;
            default -> throw new RuntimeException("bad field=" + field);
        };
    }

    public static int compare(Time a, Time b) {
        if (!a.timezone.equals(b.timezone)) return Long.compare(a.toMillis(false), b.toMillis(false));
        int[] differences = {
            a.year - b.year,
            a.month - b.month,
            a.monthDay - b.monthDay,
            a.hour - b.hour,
            a.minute - b.minute,
            a.second - b.second
        };
        return Arrays.stream(differences)
            .filter(difference -> difference != 0)
            .findFirst()
            .orElse(0);
    }

    public boolean before(Time other) {
        return compare(this, other) < 0;
    }

    public boolean after(Time other) {
        return compare(this, other) > 0;
    }

    /** A week belongs to the year of its Thursday. That is found by weekDay, so the time must be normalised. */
    public int getWeekNumber() {
        int sinceMonday = Math.floorMod(weekDay - MONDAY, 7);
        LocalDateTime thursday = local().plusDays(THURSDAY - MONDAY - sinceMonday);
        return (thursday.getDayOfYear() - 1) / 7 + 1;
    }

    public static boolean isEpoch(Time time) {
        return getJulianDay(time.toMillis(true), 0) == EPOCH_JULIAN_DAY;
    }

    public static int getJulianDay(long millis, long offsetSeconds) {
        return (int) Math.floorDiv(millis + 1000 * offsetSeconds, MILLIS_PER_DAY) + EPOCH_JULIAN_DAY;
    }

    public long setJulianDay(int day) {
        LocalDate date = LocalDate.ofEpochDay(day - EPOCH_JULIAN_DAY);
        set(0, 0, 0, date.getDayOfMonth(), date.getMonthValue() - 1, date.getYear());
        return normalize(true);
    }

    public static int getWeeksSinceEpochFromJulianDay(int day, int firstDayOfWeek) {
        return (day - EPOCH_JULIAN_DAY + Math.floorMod(THURSDAY - firstDayOfWeek, 7)) / 7;
    }

    public static int getJulianMondayFromWeeksSinceEpoch(int weeks) {
        return MONDAY_BEFORE_JULIAN_EPOCH + 7 * weeks;
    }

    private Matcher read(Pattern form, String text) {
        Matcher parts = form.matcher(Objects.requireNonNull(text, "time string is null"));
        if (!parts.matches()) throw new TimeFormatException("Not a time: \"" + text + "\"");
        IntUnaryOperator number = group -> Integer.parseInt(Objects.toString(parts.group(group), "0"));
        set(
            number.applyAsInt(6),
            number.applyAsInt(5),
            number.applyAsInt(4),
            number.applyAsInt(3),
            number.applyAsInt(2) - 1,
            number.applyAsInt(1)
        );
        allDay = parts.group(4) == null;
        if (parts.group(7) != null) timezone = TIMEZONE_UTC;
        return parts;
    }

    public boolean parse(String text) {
        return read(RFC_2445, text).group(7) != null;
    }

    public boolean parse3339(String text) {
        Matcher parts = read(RFC_3339, text);
        if (parts.group(8) == null) return parts.group(7) != null;
        timezone = TIMEZONE_UTC;
        hour -= Integer.parseInt(parts.group(8) + parts.group(9));
        minute -= Integer.parseInt(parts.group(8) + parts.group(10));
        LocalDateTime utc = local();
        set(
            utc.getSecond(),
            utc.getMinute(),
            utc.getHour(),
            utc.getDayOfMonth(),
            utc.getMonthValue() - 1,
            utc.getYear()
        );
        return true;
    }

    public String format(String pattern) {
        return Strftime.format(Objects.toString(pattern, "%c"), this, Locale.getDefault());
    }

    private String fields(String format) {
        return String.format(Locale.ROOT, format, year, month + 1, monthDay, hour, minute, second);
    }

    public String format2445() {
        return allDay
            ? fields("%04d%02d%02d")
            : fields("%04d%02d%02dT%02d%02d%02d") + (TIMEZONE_UTC.equals(timezone) ? "Z" : "");
    }

    public String format3339(boolean dateOnly) {
        if (dateOnly) return fields("%04d-%02d-%02d");
        String offset = String.format(
            Locale.ROOT,
            "%s%02d:%02d",
            gmtoff < 0 ? "-" : "+",
            Math.abs(gmtoff) / 3600,
            (Math.abs(gmtoff) / 60) % 60
        );
        return fields("%04d-%02d-%02dT%02d:%02d:%02d.000") + (TIMEZONE_UTC.equals(timezone) ? "Z" : offset);
    }

    @Override
    public String toString() {
        return (
            fields("%04d%02d%02dT%02d%02d%02d") +
            timezone +
            "(" +
            weekDay +
            "," +
            yearDay +
            "," +
            gmtoff +
            "," +
            isDst +
            "," +
            toMillis(false) / 1000 +
            ")"
        );
    }
}
