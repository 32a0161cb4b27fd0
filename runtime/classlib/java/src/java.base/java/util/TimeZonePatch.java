package java.util;

import java.time.ZoneOffset;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Settings;

/** The system's zone is the one that the launcher names. -Duser.timezone comes before it. */
@Patch("java.util.TimeZone")
final class TimeZonePatch {

    @Replace
    private static String getSystemTimeZoneID(String javaHome) {
        String name = Settings.timeZone();
        if (!name.isEmpty()) {
            return name;
        }
        return Settings.timeZoneOffset() == 0 ? "UTC" : getSystemGMTOffsetID();
    }

    /** The JDK asks for this if it knows no zone of that name. */
    @Replace
    private static String getSystemGMTOffsetID() {
        int minutes = Settings.timeZoneOffset() / 60;
        return minutes == 0 ? "GMT" : "GMT" + ZoneOffset.ofTotalSeconds(minutes * 60);
    }
}
