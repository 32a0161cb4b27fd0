package java.text;

import java.util.Calendar;
import java.util.Locale;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;
import jdk.internal.libcore.Dates;

@Patch("java.text.SimpleDateFormat")
final class SimpleDateFormatHooks {

    @Shadow
    private Locale locale;

    @Hook
    char[] compile(String pattern) {
        return compile(Android.isOn() ? Dates.withJdkLetters(pattern) : pattern);
    }

    @Hook
    void subFormat(int field, int count, Format.FieldDelegate delegate, Format.StringBuf out, boolean usesSymbols) {
        String text = Android.isOn()
            ? Dates.format(
                  (SimpleDateFormat) (Object) this,
                  locale,
                  DateFormatSymbols.patternChars.charAt(field),
                  count
              )
            : null;
        if (text == null) subFormat(field, count, delegate, out, usesSymbols);
        else out.append(text);
    }

    /** On Android "S" is a fraction of a second, so that ".5" is 500 milliseconds. */
    @Hook
    int subParse(
        String text,
        int start,
        int field,
        int count,
        boolean obeysCount,
        boolean[] isAmbiguous,
        ParsePosition position,
        boolean endsAtMinus,
        CalendarBuilder out
    ) {
        int end = subParse(text, start, field, count, obeysCount, isAmbiguous, position, endsAtMinus, out);
        if (Android.isOn() && field == DateFormatSymbols.PATTERN_MILLISECOND && end > start) {
            out.set(Calendar.MILLISECOND, Dates.millisOfFraction(text.substring(start, end)));
        }
        return end;
    }

    /** Android takes an offset with or without a colon, unless the pattern is "XXX". */
    @Hook
    int subParseNumericZone(String text, int start, int sign, int count, boolean hasColon, CalendarBuilder out) {
        if (Android.isOn() && count != 3) hasColon = text.startsWith(":", start + 1) || text.startsWith(":", start + 2);
        return subParseNumericZone(text, start, sign, count, hasColon, out);
    }
}
