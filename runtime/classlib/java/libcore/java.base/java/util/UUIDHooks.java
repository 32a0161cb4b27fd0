package java.util;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.OldHabits;

@Patch("java.util.UUID")
final class UUIDHooks {

    @Hook
    static UUID fromString(String text) {
        return Android.targetsBelow(OldHabits.STRICT_INPUT) ? OldHabits.parseUuid(text) : fromString(text);
    }
}
