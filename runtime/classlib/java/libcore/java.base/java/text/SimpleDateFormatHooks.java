package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;
import jdk.internal.libcore.Dates;

@Patch("java.text.SimpleDateFormat")
final class SimpleDateFormatHooks {

    @Shadow
    private Locale locale;

    @Shadow
    private boolean forceStandaloneForm;

    /** On Android "MMMM" is the form for within a date, even if it is the whole pattern. */
    @Hook
    char[] compile(String pattern) {
        if (!Android.isOn()) return compile(pattern);
        char[] compiled = compile(Dates.withJdkLetters(pattern));
        forceStandaloneForm = false;
        return compiled;
    }

    /** The JDK keeps a zone that it has read in a text, and Android does not. */
    @Hook
    Date parse(String text, ParsePosition position) {
        if (!Android.isOn()) return parse(text, position);
        DateFormat self = (DateFormat) (Object) this;
        TimeZone zone = self.getTimeZone();
        Date date = parse(text, position);
        if (self.getTimeZone() != zone) self.setTimeZone(zone);
        return date;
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
