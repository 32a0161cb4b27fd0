package jdk.internal.libcore;

import java.math.BigDecimal;
import java.text.NumberFormat;
import java.text.SimpleDateFormat;
import java.time.Month;
import java.time.ZoneId;
import java.time.format.TextStyle;
import java.util.Calendar;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.regex.Pattern;

/** Where Android's dates and zones follow ICU and not the JDK. */
public final class Dates {

    /** The zones that have short names in American English. Any other is shown by its offset. */
    private static final Pattern AMERICAN_NAME = Pattern.compile("(A|E|C|M|P|AK|H)[SD]T");
    private static final Pattern AMERICAN_ZONE = Pattern.compile(
        "(America|US|Canada)/.*|Atlantic/Bermuda|Pacific/Honolulu|[ECMPH]ST.*"
    );

    private static final int NARROW = 5;
    private static final int MINUTE = 60_000;

    private Dates() {}

    /** Reports whether an id is one that only Java has, such as "PST". Android takes it for GMT. */
    public static boolean isJavasOwnZone(String id) {
        return ZoneId.SHORT_IDS.containsKey(id) && !Set.of("EST", "HST", "MST").contains(id);
    }

    public static String shortZoneName(TimeZone zone, boolean isDaylight, Locale locale, String jdkName) {
        boolean isAmericanEnglish = locale.equals(Locale.US) || locale.equals(Locale.ENGLISH);
        if (!isAmericanEnglish || jdkName.equals("GMT") || jdkName.equals("UTC")) return jdkName;
        if (AMERICAN_NAME.matcher(jdkName).matches() && AMERICAN_ZONE.matcher(zone.getID()).matches()) return jdkName;
        return "GMT" + offset(zone.getRawOffset() + (isDaylight ? zone.getDSTSavings() : 0));
    }

    private static String offset(int millis) {
        int minutes = Math.abs(millis / MINUTE);
        return String.format(Locale.ROOT, "%s%02d:%02d", millis < 0 ? "-" : "+", minutes / 60, minutes % 60);
    }

    /** Android has three more letters: "c" for a weekday that stands alone, and "b" and "B", which show nothing. */
    public static String withJdkLetters(String pattern) {
        StringBuilder known = new StringBuilder();
        boolean isQuoted = false;
        for (char c : pattern.toCharArray()) {
            if (c == '\'') isQuoted = !isQuoted;
            if (!isQuoted && c == 'c') known.append('E');
            else if (isQuoted || (c != 'b' && c != 'B')) known.append(c);
        }
        return known.toString();
    }

    /** Returns the text for a letter that is repeated so often, or null if that is as the JDK has it. */
    public static String format(SimpleDateFormat format, Locale locale, char letter, int count) {
        Calendar time = format.getCalendar();
        if (letter == 'S' && count != 3) return fraction(format, time.get(Calendar.MILLISECOND), count);
        if (letter == 'Z' && count >= 4) {
            return (count == 4 ? "GMT" : "") + offset(time.get(Calendar.ZONE_OFFSET) + time.get(Calendar.DST_OFFSET));
        }
        if (count != NARROW || locale == null) return null;
        return switch (letter) {
            case 'M' -> Month.of(time.get(Calendar.MONTH) + 1).getDisplayName(TextStyle.NARROW, locale);
            case 'L' -> Month.of(time.get(Calendar.MONTH) + 1).getDisplayName(TextStyle.NARROW_STANDALONE, locale);
            case 'E' -> time.getDisplayName(Calendar.DAY_OF_WEEK, Calendar.NARROW_FORMAT, locale);
            default -> null;
        };
    }

    private static String fraction(SimpleDateFormat format, int millis, int digits) {
        NumberFormat numbers = (NumberFormat) format.getNumberFormat().clone();
        numbers.setMaximumIntegerDigits(digits);
        numbers.setMinimumIntegerDigits(digits);
        return numbers.format(
            BigDecimal.valueOf(millis)
                .movePointRight(digits - 3)
                .toBigInteger()
        );
    }

    public static int millisOfFraction(String digits) {
        return new BigDecimal(digits.strip()).movePointLeft(digits.strip().length() - 3).intValue();
    }
}
