package android.icu.text;

import android.icu.util.Calendar;
import android.icu.util.ULocale;
import java.text.FieldPosition;
import java.text.ParsePosition;
import java.util.Date;
import java.util.Locale;

/** ICU's format for dates by a pattern. It takes the letters that java.text does, where they mean the same. */
@SuppressWarnings("serial")
public class SimpleDateFormat extends DateFormat {

    private final Locale locale;
    private String pattern;

    public SimpleDateFormat() {
        this(new java.text.SimpleDateFormat().toPattern());
    }

    public SimpleDateFormat(String pattern) {
        this(pattern, defaultLocale());
    }

    public SimpleDateFormat(String pattern, ULocale locale) {
        this(pattern, locale.toLocale());
    }

    public SimpleDateFormat(String pattern, Locale locale) {
        this.pattern = pattern;
        this.locale = locale;
        calendar = Calendar.getInstance(locale);
    }

    public String toPattern() {
        return pattern;
    }

    public void applyPattern(String pattern) {
        this.pattern = pattern;
    }

    /** To ICU, "u" is a year. */
    private java.text.SimpleDateFormat jdkFor(Calendar time) {
        String[] parts = pattern.split("'", -1);
        for (int unquoted = 0; unquoted < parts.length; unquoted += 2) parts[unquoted] = parts[unquoted].replace(
            'u',
            'y'
        );
        java.text.SimpleDateFormat jdk = new java.text.SimpleDateFormat(String.join("'", parts), locale);
        jdk.setTimeZone(time.getTimeZone().toJdk());
        jdk.setLenient(time.isLenient());
        return jdk;
    }

    @Override
    public StringBuffer format(Calendar time, StringBuffer out, FieldPosition position) {
        int start = out.length();
        jdkFor(time).format(time.getTime(), out, position);
        boolean startsText = capitalization.compareTo(DisplayContext.CAPITALIZATION_FOR_BEGINNING_OF_SENTENCE) >= 0;
        if (startsText && start < out.length()) out.setCharAt(start, Character.toTitleCase(out.charAt(start)));
        return out;
    }

    @Override
    public void parse(String text, Calendar time, ParsePosition position) {
        Date date = jdkFor(time).parse(text, position);
        if (date != null) time.setTime(date);
    }
}
