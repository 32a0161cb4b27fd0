package android.util;

import java.time.LocalTime;
import java.time.zone.ZoneRulesProvider;

/** What needs the zones of a country is absent: the class library has no such list. */
public class TimeUtils {

    private TimeUtils() {}

    public static String getTimeZoneDatabaseVersion() {
        return ZoneRulesProvider.getVersions("UTC").lastKey();
    }

    public static boolean isTimeBetween(LocalTime time, LocalTime start, LocalTime end) {
        if (start.isAfter(end)) return !time.isBefore(start) || !time.isAfter(end);
        return !time.isBefore(start) && !time.isAfter(end);
    }
}
