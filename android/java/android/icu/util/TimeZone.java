package android.icu.util;

import java.io.Serializable;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Date;
import java.util.Objects;

/** ICU's time zone. Those that it gives out are the JDK's, and an unknown name gives "Etc/Unknown". */
@SuppressWarnings("serial")
public abstract class TimeZone implements Cloneable, Freezable<TimeZone>, Serializable {

    public static final String UNKNOWN_ZONE_ID = "Etc/Unknown";
    public static final TimeZone GMT_ZONE = getTimeZone("Etc/GMT").freeze();
    public static final TimeZone UNKNOWN_ZONE = getTimeZone(UNKNOWN_ZONE_ID).freeze();

    private String id;
    private boolean isFrozen;

    public TimeZone() {}

    public static TimeZone getDefault() {
        return new Known(java.util.TimeZone.getDefault());
    }

    public static TimeZone getTimeZone(String id) {
        java.util.TimeZone zone = java.util.TimeZone.getTimeZone(ZoneId.SHORT_IDS.getOrDefault(id, id));
        boolean isUnknown = zone.getID().equals("GMT") && !id.equals("GMT");
        if (isUnknown) zone.setID(UNKNOWN_ZONE_ID);
        else if (!id.startsWith("GMT")) zone.setID(id);
        return new Known(zone);
    }

    public static String[] getAvailableIDs() {
        return java.util.TimeZone.getAvailableIDs();
    }

    public static String[] getAvailableIDs(int rawOffset) {
        return java.util.TimeZone.getAvailableIDs(rawOffset);
    }

    /** It is no part of the API. Calendars and formats work with the JDK's zone of the same name. */
    public java.util.TimeZone toJdk() {
        return ((Known) getTimeZone(id)).jdk;
    }

    public String getID() {
        return id;
    }

    public void setID(String id) {
        checkThawed();
        this.id = Objects.requireNonNull(id);
    }

    public abstract int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis);

    public abstract int getRawOffset();

    public abstract void setRawOffset(int millis);

    public abstract boolean useDaylightTime();

    public abstract boolean inDaylightTime(Date date);

    public int getOffset(long time) {
        return getRawOffset() + (inDaylightTime(new Date(time)) ? getDSTSavings() : 0);
    }

    public int getDSTSavings() {
        return useDaylightTime() ? (int) Duration.ofHours(1).toMillis() : 0;
    }

    public boolean observesDaylightTime() {
        return useDaylightTime();
    }

    @Override
    public boolean isFrozen() {
        return isFrozen;
    }

    @Override
    public TimeZone freeze() {
        isFrozen = true;
        return this;
    }

    @Override
    public TimeZone cloneAsThawed() {
        TimeZone copy = (TimeZone) clone();
        copy.isFrozen = false;
        return copy;
    }

    final void checkThawed() {
        if (isFrozen) throw new UnsupportedOperationException("Attempt to modify a frozen TimeZone instance.");
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TimeZone zone && getClass() == zone.getClass() && id.equals(zone.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    private static final class Known extends TimeZone {

        private java.util.TimeZone jdk;

        Known(java.util.TimeZone jdk) {
            this.jdk = jdk;
            setID(jdk.getID());
        }

        @Override
        public java.util.TimeZone toJdk() {
            return (java.util.TimeZone) jdk.clone();
        }

        @Override
        public void setRawOffset(int millis) {
            checkThawed();
            jdk = toJdk();
            jdk.setRawOffset(millis);
        }

        @Override
        public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
            return jdk.getOffset(era, year, month, day, dayOfWeek, millis);
        }

        @Override
        public int getOffset(long time) {
            return jdk.getOffset(time);
        }

        @Override
        public int getRawOffset() {
            return jdk.getRawOffset();
        }

        @Override
        public int getDSTSavings() {
            return jdk.getDSTSavings();
        }

        @Override
        public boolean useDaylightTime() {
            return jdk.useDaylightTime();
        }

        @Override
        public boolean inDaylightTime(Date date) {
            return jdk.inDaylightTime(date);
        }
    }
}
