package android.text.format;

import java.time.DateTimeException;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a locale's pattern for a skeleton, which is a list of fields such as "yMMMMd", from the library's CLDR. */
final class Skeletons {

    private Skeletons() {}

    static String patternFor(Locale locale, String skeleton) {
        String fields = skeleton
            .replaceAll("'[^']*'", "")
            .replace('L', 'M')
            .replace('c', 'E')
            .replace('k', 'H')
            .replace('K', 'h');
        String date = datePattern(locale, fields);
        String time = timePattern(locale, fields);
        return date.isEmpty() || time.isEmpty() ? date + time : date + ", " + time;
    }

    private static String only(String fields, char letter) {
        return fields.replaceAll("[^" + letter + "]", "");
    }

    private static String lookUp(Locale locale, String template, String fallback) {
        try {
            return DateTimeFormatterBuilder.getLocalizedDateTimePattern(template, IsoChronology.INSTANCE, locale);
        } catch (DateTimeException | IllegalArgumentException e) {
            return fallback;
        }
    }

    /** Changes each run of some letters that is not quoted. */
    private static String widen(String pattern, String letters, String wanted) {
        return Pattern.compile("'[^']*'|([" + letters + "])\\1*")
            .matcher(pattern)
            .replaceAll(run ->
                Matcher.quoteReplacement(
                    run.group(1) == null || wanted.length() < 2 ? run.group() : run.group(1).repeat(wanted.length())
                )
            );
    }

    /** CLDR lists few widths, so the look-up is for the usual ones, and the result is then widened. */
    private static String datePattern(Locale locale, String fields) {
        String year = only(fields, 'y');
        String month = only(fields, 'M');
        String weekday = only(fields, 'E');
        String day = only(fields, 'd');
        String usualMonth = month.length() > 2 ? "MMM" : month.isEmpty() ? "" : "M";
        String plain = String.join(" ", weekday, month, day, year).trim().replaceAll(" +", " ");
        if (plain.isEmpty()) return "";
        UnaryOperator<String> template = months ->
            year.replaceAll("y+", "y") + months + weekday.replaceAll("E+", "E") + day.replaceAll("d+", "d");
        String pattern = lookUp(locale, template.apply(month), lookUp(locale, template.apply(usualMonth), plain));
        // Where a locale writes a month's name as its number, the number stays as it is.
        if (month.length() <= 2 || pattern.contains("MMM") || pattern.contains("LLL")) pattern = widen(
            pattern,
            "ML",
            month
        );
        return widen(
            widen(widen(pattern.replace('c', 'E'), "E", weekday), "d", day),
            "y",
            year.length() == 2 ? year : ""
        );
    }

    private static String timePattern(Locale locale, String fields) {
        String hour = fields.replaceAll("[^hHj]", "");
        String rest = only(fields, 'm').replaceAll("m+", "m") + only(fields, 's').replaceAll("s+", "s");
        if (hour.isEmpty() && rest.isEmpty()) return only(fields, 'a') + only(fields, 'z');
        String template = (hour.isEmpty() ? "" : hour.substring(0, 1)) + rest;
        // The day's period, such as "in the morning", is not a field of SimpleDateFormat's.
        String pattern = lookUp(locale, template, template).replace('B', 'a');
        return pattern + (fields.contains("z") ? " " + only(fields, 'z') : "");
    }
}
