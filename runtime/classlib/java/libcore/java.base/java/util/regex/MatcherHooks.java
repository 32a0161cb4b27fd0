package java.util.regex;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.OldHabits;

@Patch("java.util.regex.Matcher")
final class MatcherHooks {

    @Hook
    void appendExpandedReplacement(Appendable out, String replacement) {
        boolean isLenient = Android.targetsBelow(OldHabits.STRICT_INPUT);
        appendExpandedReplacement(out, isLenient ? OldHabits.strictReplacement(replacement) : replacement);
    }
}
