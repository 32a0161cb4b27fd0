package java.util.regex;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;
import jdk.internal.libcore.OldHabits;
import jdk.internal.libcore.regex.IcuPattern;

@Patch("java.util.regex.Pattern")
final class PatternHooks {

    @Shadow
    private String pattern;

    @Shadow
    private int flags, flags0;

    /** Has the JDK compile a translation of the pattern, and then puts back what the app gave. */
    @Hook
    void compile() {
        if (!Android.isOn()) {
            compile();
            return;
        }
        String given = pattern;
        IcuPattern.Translation translation = IcuPattern.translate(given, flags);
        pattern = translation.pattern();
        flags0 = translation.flags();
        try {
            compile();
        } catch (PatternSyntaxException e) {
            throw new PatternSyntaxException(e.getDescription(), given, -1);
        } finally {
            pattern = given;
            flags0 = flags;
        }
    }

    @Hook
    String[] split(CharSequence input, int limit, boolean withDelimiters) {
        boolean mayKeep = Android.targetsBelow(OldHabits.SPLIT_DROPS_EMPTY_START) && limit != 1 && !withDelimiters;
        if (mayKeep && OldHabits.dropsEmptyStart((Pattern) (Object) this, input)) {
            return OldHabits.afterEmpty(split(input, limit > 0 ? limit - 1 : limit, false));
        }
        return split(input, limit, withDelimiters);
    }
}
