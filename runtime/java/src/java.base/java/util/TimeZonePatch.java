package java.util;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** A program sees nothing of the machine's settings. -Duser.timezone names another zone. */
@Patch("java.util.TimeZone")
final class TimeZonePatch {
    @Replace
    private static String getSystemTimeZoneID(String javaHome) {
        return "UTC";
    }

    @Replace
    private static String getSystemGMTOffsetID() {
        return "GMT";
    }
}
