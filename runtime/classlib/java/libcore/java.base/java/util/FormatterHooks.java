package java.util;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.OldHabits;

@Patch("java.util.Formatter")
final class FormatterHooks {

    @Hook
    static List<?> parse(String format) {
        return parse(Android.isOn() && format.contains("%0$") ? OldHabits.withoutIndexZero(format) : format);
    }
}
