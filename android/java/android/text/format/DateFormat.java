package android.text.format;

import android.content.Context;
import android.provider.Settings;
import android.text.SpannableStringBuilder;
import android.text.Spanned;
import android.text.SpannedString;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class DateFormat {

    private static final Pattern FIELD = Pattern.compile("''|'((?:[^']|'')*+)'?|([aAdcEhHkKLMmsyz])\\2*");

    public DateFormat() {}

    public static boolean is24HourFormat(Context context) {
        String chosen =
            context == null
                ? null
                : Settings.System.getString(context.getContentResolver(), Settings.System.TIME_12_24);
        return chosen != null ? chosen.equals("24") : getBestDateTimePattern(Locale.getDefault(), "jm").contains("H");
    }

    public static String getBestDateTimePattern(Locale locale, String skeleton) {
        return Skeletons.patternFor(locale, skeleton);
    }

    private static Locale localeOf(Context context) {
        return context.getResources().getConfiguration().getLocales().get(0);
    }

    public static java.text.DateFormat getTimeFormat(Context context) {
        return new SimpleDateFormat(
            getBestDateTimePattern(localeOf(context), is24HourFormat(context) ? "Hm" : "hm"),
            localeOf(context)
        );
    }

    public static java.text.DateFormat getDateFormat(Context context) {
        return java.text.DateFormat.getDateInstance(java.text.DateFormat.SHORT, localeOf(context));
    }

    public static java.text.DateFormat getMediumDateFormat(Context context) {
        return java.text.DateFormat.getDateInstance(java.text.DateFormat.MEDIUM, localeOf(context));
    }

    public static java.text.DateFormat getLongDateFormat(Context context) {
        return java.text.DateFormat.getDateInstance(java.text.DateFormat.LONG, localeOf(context));
    }

    public static char[] getDateFormatOrder(Context context) {
        return getBestDateTimePattern(localeOf(context), "yMd")
            .replaceAll("'[^']*'|[^yMd]", "")
            .replaceAll("(.)\\1+", "$1")
            .toCharArray();
    }

    public static CharSequence format(CharSequence pattern, long millis) {
        return format(pattern, new Date(millis));
    }

    public static CharSequence format(CharSequence pattern, Date date) {
        Calendar calendar = new GregorianCalendar();
        calendar.setTime(date);
        return format(pattern, calendar);
    }

    /** A letter that it does not know stands for itself. The pattern's spans are kept. */
    public static CharSequence format(CharSequence pattern, Calendar time) {
        SpannableStringBuilder text = new SpannableStringBuilder(pattern);
        int growth = 0;
        for (Matcher field = FIELD.matcher(pattern); field.find(); growth = text.length() - pattern.length()) {
            String value =
                field.group(2) != null
                    ? valueOf(field.group().charAt(0), field.group().length(), time)
                    : Objects.toString(field.group(1), "'").replace("''", "'");
            text.replace(field.start() + growth, field.end() + growth, value);
        }
        return pattern instanceof Spanned ? new SpannedString(text) : text.toString();
    }

    private static String valueOf(char letter, int count, Calendar time) {
        IntFunction<String> padded = number -> String.format("%0" + count + "d", number);
        int style = count == 5 ? Calendar.NARROW_FORMAT : count == 4 ? Calendar.LONG_FORMAT : Calendar.SHORT_FORMAT;
        int standalone =
            count == 5 ? Calendar.NARROW_STANDALONE : count == 4 ? Calendar.LONG_STANDALONE : Calendar.SHORT_STANDALONE;
        return switch (letter) {
            case 'a', 'A' -> DateUtils.getAMPMString(time.get(Calendar.AM_PM));
            case 'd' -> padded.apply(time.get(Calendar.DAY_OF_MONTH));
            case 'E', 'c' -> time.getDisplayName(
                Calendar.DAY_OF_WEEK,
                letter == 'c' ? standalone : style,
                Locale.getDefault()
            );
            case 'M', 'L' -> count < 3
                ? padded.apply(time.get(Calendar.MONTH) + 1)
                : time.getDisplayName(Calendar.MONTH, letter == 'L' ? standalone : style, Locale.getDefault());
            case 'h' -> padded.apply(((time.get(Calendar.HOUR) + 11) % 12) + 1);
            case 'K' -> padded.apply(time.get(Calendar.HOUR));
            case 'H', 'k' -> padded.apply(time.get(Calendar.HOUR_OF_DAY));
            case 'm' -> padded.apply(time.get(Calendar.MINUTE));
            case 's' -> padded.apply(time.get(Calendar.SECOND));
            case 'y' -> count > 2
                ? String.format("%d", time.get(Calendar.YEAR))
                : String.format("%02d", time.get(Calendar.YEAR) % 100);
            default -> count < 2
                ? String.format("%tz", time)
                : time.getTimeZone().getDisplayName(time.get(Calendar.DST_OFFSET) != 0, TimeZone.SHORT);
        };
    }
}
