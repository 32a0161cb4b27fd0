package android.icu.util;

import java.io.Serializable;
import java.util.Date;
import java.util.Locale;

/** ICU's calendar, around the JDK's Gregorian one. The fields up to DST_OFFSET have the same numbers in both. */
@SuppressWarnings("serial")
public abstract class Calendar implements Cloneable, Comparable<Calendar>, Serializable {

    java.util.GregorianCalendar jdk;
    private TimeZone zone;

    protected Calendar() {
        this(TimeZone.getDefault(), Locale.getDefault(Locale.Category.FORMAT));
    }

    protected Calendar(TimeZone zone, ULocale locale) {
        this(zone, locale.toLocale());
    }

    protected Calendar(TimeZone zone, Locale locale) {
        if (!(this instanceof GregorianCalendar)) throw new UnsupportedOperationException(
            "dextab's ICU has no calendar but the Gregorian"
        );
        this.zone = zone;
        jdk = new java.util.GregorianCalendar(zone.toJdk(), locale);
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(TimeZone zone) {
        return new GregorianCalendar(zone);
    }

    public static Calendar getInstance(Locale locale) {
        return new GregorianCalendar(locale);
    }

    public static Calendar getInstance(ULocale locale) {
        return new GregorianCalendar(locale);
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        return new GregorianCalendar(zone, locale);
    }

    public static Calendar getInstance(TimeZone zone, ULocale locale) {
        return new GregorianCalendar(zone, locale);
    }

    private static int known(int field) {
        if (field >= java.util.Calendar.FIELD_COUNT) throw new UnsupportedOperationException(
            "dextab's ICU lacks the calendar field " + field
        );
        return field;
    }

    public int get(int field) {
        return jdk.get(known(field));
    }

    public void set(int field, int value) {
        jdk.set(known(field), value);
    }

    public void add(int field, int amount) {
        jdk.add(known(field), amount);
    }

    public void roll(int field, int amount) {
        jdk.roll(known(field), amount);
    }

    public void roll(int field, boolean isUp) {
        jdk.roll(known(field), isUp);
    }

    public void clear(int field) {
        jdk.clear(known(field));
    }

    public boolean isSet(int field) {
        return jdk.isSet(known(field));
    }

    public int getActualMinimum(int field) {
        return jdk.getActualMinimum(known(field));
    }

    public int getActualMaximum(int field) {
        return jdk.getActualMaximum(known(field));
    }

    public void clear() {
        jdk.clear();
    }

    public void set(int year, int month, int day) {
        jdk.set(year, month, day);
    }

    public void set(int year, int month, int day, int hour, int minute) {
        jdk.set(year, month, day, hour, minute);
    }

    public void set(int year, int month, int day, int hour, int minute, int second) {
        jdk.set(year, month, day, hour, minute, second);
    }

    public Date getTime() {
        return jdk.getTime();
    }

    public void setTime(Date value) {
        jdk.setTime(value);
    }

    public long getTimeInMillis() {
        return jdk.getTimeInMillis();
    }

    public void setTimeInMillis(long value) {
        jdk.setTimeInMillis(value);
    }

    public int getFirstDayOfWeek() {
        return jdk.getFirstDayOfWeek();
    }

    public void setFirstDayOfWeek(int value) {
        jdk.setFirstDayOfWeek(value);
    }

    public int getMinimalDaysInFirstWeek() {
        return jdk.getMinimalDaysInFirstWeek();
    }

    public void setMinimalDaysInFirstWeek(int value) {
        jdk.setMinimalDaysInFirstWeek(value);
    }

    public boolean isLenient() {
        return jdk.isLenient();
    }

    public void setLenient(boolean value) {
        jdk.setLenient(value);
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public void setTimeZone(TimeZone zone) {
        this.zone = zone;
        jdk.setTimeZone(zone.toJdk());
    }

    public String getType() {
        return "gregorian";
    }

    public boolean before(Object when) {
        return getTimeInMillis() < millisOf(when);
    }

    public boolean after(Object when) {
        return getTimeInMillis() > millisOf(when);
    }

    private static long millisOf(Object when) {
        if (when instanceof Date date) return date.getTime();
        if (when instanceof Calendar other) return other.getTimeInMillis();
        throw new IllegalArgumentException(when + " is not a Calendar or Date");
    }

    @Override
    public int compareTo(Calendar other) {
        return jdk.compareTo(other.jdk);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Calendar calendar && jdk.equals(calendar.jdk);
    }

    @Override
    public int hashCode() {
        return jdk.hashCode();
    }

    @Override
    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.jdk = (java.util.GregorianCalendar) jdk.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
