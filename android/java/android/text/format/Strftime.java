package android.text.format;

import java.text.DateFormatSymbols;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** C's strftime, with GNU's flags for padding and case. */
final class Strftime {

    private static final Pattern CONVERSION = Pattern.compile("%([-_0^#EO]*)(.)", Pattern.DOTALL);

    private Strftime() {}

    static String format(String pattern, Time time, Locale locale) {
        return CONVERSION.matcher(pattern).replaceAll(found -> {
            String flags = found.group(1);
            String text = convert(found.group(2).charAt(0), flags, time, locale);
            return Matcher.quoteReplacement(
                flags.contains("^") ? text.toUpperCase(locale) : flags.contains("#") ? swapCase(text) : text
            );
        });
    }

    private static String swapCase(String text) {
        return text
            .chars()
            .map(c -> Character.isUpperCase(c) ? Character.toLowerCase(c) : Character.toUpperCase(c))
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    }

    private static String convert(char letter, String flags, Time time, Locale locale) {
        LocalDateTime local = time.local();
        UnaryOperator<String> named = pattern -> DateTimeFormatter.ofPattern(pattern, locale).format(local);
        BiFunction<Integer, Integer, String> padded = (number, width) -> {
            boolean isSpaced = flags.contains("_") || ("ekl".indexOf(letter) >= 0 && !flags.contains("0"));
            return String.format(
                locale,
                flags.contains("-") ? "%d" : "%" + (isSpaced ? "" : "0") + width + "d",
                number
            );
        };
        DateFormatSymbols symbols = DateFormatSymbols.getInstance(locale);
        return switch (letter) {
            case 'A' -> symbols.getWeekdays()[time.weekDay + 1];
            case 'a' -> symbols.getShortWeekdays()[time.weekDay + 1];
            case 'B' -> named.apply(flags.contains("-") ? "LLLL" : "MMMM");
            case 'b', 'h' -> named.apply("MMM");
            case 'C' -> padded.apply(time.year / 100, 2);
            case 'c' -> format("%b %-e, %Y, %-l:%M:%S %p", time, locale);
            case 'D' -> format("%m/%d/%y", time, locale);
            case 'd', 'e' -> padded.apply(time.monthDay, 2);
            case 'F' -> format("%Y-%m-%d", time, locale);
            case 'G' -> padded.apply(local.get(IsoFields.WEEK_BASED_YEAR), 4);
            case 'g' -> padded.apply(local.get(IsoFields.WEEK_BASED_YEAR) % 100, 2);
            case 'H', 'k' -> padded.apply(time.hour, 2);
            case 'I', 'l' -> padded.apply(((time.hour + 11) % 12) + 1, 2);
            case 'j' -> padded.apply(time.yearDay + 1, 3);
            case 'M' -> padded.apply(time.minute, 2);
            case 'm' -> padded.apply(time.month + 1, 2);
            case 'n' -> "\n";
            case 'p' -> named.apply("a");
            case 'P' -> named.apply("a").toLowerCase(locale);
            case 'R' -> format("%H:%M", time, locale);
            case 'r' -> format("%I:%M:%S %p", time, locale);
            case 'S' -> padded.apply(time.second, 2);
            case 's' -> Long.toString(time.toMillis(false) / 1000);
            case 'T' -> format("%H:%M:%S", time, locale);
            case 't' -> "\t";
            case 'U' -> padded.apply((time.yearDay + 7 - time.weekDay) / 7, 2);
            case 'u' -> padded.apply(((time.weekDay + 6) % 7) + 1, 1);
            case 'V' -> padded.apply(time.getWeekNumber(), 2);
            case 'v' -> format("%e-%b-%Y", time, locale);
            case 'W' -> padded.apply((time.yearDay + 7 - ((time.weekDay + 6) % 7)) / 7, 2);
            case 'w' -> padded.apply(time.weekDay, 1);
            case 'X' -> format("%-l:%M:%S %p", time, locale);
            case 'x' -> format("%B %-e, %Y", time, locale);
            case 'Y' -> padded.apply(time.year, 4);
            case 'y' -> padded.apply(time.year % 100, 2);
            case 'Z' -> time.isDst < 0
                ? ""
                : TimeZone.getTimeZone(time.timezone).getDisplayName(time.isDst > 0, TimeZone.SHORT, locale);
            case 'z' -> time.isDst < 0
                ? ""
                : (time.gmtoff < 0 ? "-" : "+") +
                  padded.apply((int) ((Math.abs(time.gmtoff) / 3600) * 100 + ((Math.abs(time.gmtoff) / 60) % 60)), 4);
            case '+' -> format("%a %b %e %H:%M:%S %Z %Y", time, locale);
            default -> String.valueOf(letter);
        };
    }
}
