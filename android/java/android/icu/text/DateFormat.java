package android.icu.text;

import android.icu.util.Calendar;
import android.icu.util.TimeZone;
import android.icu.util.ULocale;
import java.text.FieldPosition;
import java.text.ParseException;
import java.text.ParsePosition;
import java.util.Date;
import java.util.Locale;

/** ICU's format for dates. */
@SuppressWarnings("serial")
public abstract class DateFormat extends UFormat {

    protected Calendar calendar = Calendar.getInstance();
    DisplayContext capitalization = DisplayContext.CAPITALIZATION_NONE;

    protected DateFormat() {}

    static Locale defaultLocale() {
        return Locale.getDefault(Locale.Category.FORMAT);
    }

    private static DateFormat around(java.text.DateFormat jdk, Locale locale) {
        return new SimpleDateFormat(((java.text.SimpleDateFormat) jdk).toPattern(), locale);
    }

    public static final DateFormat getDateInstance() {
        return around(java.text.DateFormat.getDateInstance(), defaultLocale());
    }

    public static final DateFormat getDateInstance(int style) {
        return getDateInstance(style, defaultLocale());
    }

    public static final DateFormat getDateInstance(int style, ULocale locale) {
        return getDateInstance(style, locale.toLocale());
    }

    public static final DateFormat getDateInstance(int style, Locale locale) {
        return around(java.text.DateFormat.getDateInstance(style, locale), locale);
    }

    public static final DateFormat getTimeInstance() {
        return around(java.text.DateFormat.getTimeInstance(), defaultLocale());
    }

    public static final DateFormat getTimeInstance(int style) {
        return getTimeInstance(style, defaultLocale());
    }

    public static final DateFormat getTimeInstance(int style, ULocale locale) {
        return getTimeInstance(style, locale.toLocale());
    }

    public static final DateFormat getTimeInstance(int style, Locale locale) {
        return around(java.text.DateFormat.getTimeInstance(style, locale), locale);
    }

    public static final DateFormat getDateTimeInstance() {
        return around(java.text.DateFormat.getDateTimeInstance(), defaultLocale());
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle) {
        return getDateTimeInstance(dateStyle, timeStyle, defaultLocale());
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle, ULocale locale) {
        return getDateTimeInstance(dateStyle, timeStyle, locale.toLocale());
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle, Locale locale) {
        return around(java.text.DateFormat.getDateTimeInstance(dateStyle, timeStyle, locale), locale);
    }

    public static final DateFormat getInstanceForSkeleton(String skeleton) {
        return getInstanceForSkeleton(skeleton, defaultLocale());
    }

    public static final DateFormat getInstanceForSkeleton(String skeleton, ULocale locale) {
        return getInstanceForSkeleton(skeleton, locale.toLocale());
    }

    public static final DateFormat getPatternInstance(String skeleton) {
        return getInstanceForSkeleton(skeleton, defaultLocale());
    }

    public static final DateFormat getPatternInstance(String skeleton, ULocale locale) {
        return getInstanceForSkeleton(skeleton, locale.toLocale());
    }

    public static final DateFormat getPatternInstance(String skeleton, Locale locale) {
        return getInstanceForSkeleton(skeleton, locale);
    }

    public static final DateFormat getInstanceForSkeleton(String skeleton, Locale locale) {
        return new SimpleDateFormat(android.text.format.DateFormat.getBestDateTimePattern(locale, skeleton), locale);
    }

    public abstract StringBuffer format(Calendar time, StringBuffer out, FieldPosition position);

    public StringBuffer format(Date date, StringBuffer out, FieldPosition position) {
        calendar.setTime(date);
        return format(calendar, out, position);
    }

    public final String format(Date date) {
        return format(date, new StringBuffer(), new FieldPosition(0)).toString();
    }

    @Override
    public final StringBuffer format(Object time, StringBuffer out, FieldPosition position) {
        if (time instanceof Calendar given) return format(given, out, position);
        if (time instanceof Date date) return format(date, out, position);
        if (time instanceof Number millis) return format(new Date(millis.longValue()), out, position);
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public abstract void parse(String text, Calendar time, ParsePosition position);

    public Date parse(String text, ParsePosition position) {
        int start = position.getIndex();
        parse(text, calendar, position);
        return position.getIndex() == start ? null : calendar.getTime();
    }

    public Date parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Date date = parse(text, position);
        if (date == null) throw new ParseException("Unparseable date: \"" + text + "\"", position.getErrorIndex());
        return date;
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public Calendar getCalendar() {
        return calendar;
    }

    public void setCalendar(Calendar calendar) {
        this.calendar = calendar;
    }

    public TimeZone getTimeZone() {
        return calendar.getTimeZone();
    }

    public void setTimeZone(TimeZone value) {
        calendar.setTimeZone(value);
    }

    public boolean isLenient() {
        return calendar.isLenient();
    }

    public void setLenient(boolean value) {
        calendar.setLenient(value);
    }

    public void setContext(DisplayContext context) {
        if (context.type() == DisplayContext.Type.CAPITALIZATION) capitalization = context;
    }

    @Override
    public Object clone() {
        DateFormat copy = (DateFormat) super.clone();
        copy.calendar = (Calendar) calendar.clone();
        return copy;
    }
}
