package java.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Settings;
import jdk.internal.dextab.Shadow;

/**
 * Gives class loaders the launcher's -ea and -da flags. A loader already knows how to weigh a class's
 * own flag against its packages' and the default, so the VM has no rule of its own.
 */
@Patch("java.lang.ClassLoader")
final class AssertionsPatch {

    @Shadow
    Object assertionLock;

    @Shadow
    Map<String, Boolean> classAssertionStatus;

    @Shadow
    native void initializeJavaAssertionMaps();

    /** Takes any class but the library's, many of which were initialised before there were flags. */
    static boolean isEnabledByFlags(Class<?> c) {
        if (Settings.assertionFlags().length == 0) {
            return false;
        }
        ClassLoader loader = c.getClassLoader();
        AssertionsPatch self = (AssertionsPatch) (Object) loader;
        synchronized (self.assertionLock) {
            if (self.classAssertionStatus == null) {
                self.initializeJavaAssertionMaps();
            }
        }
        return loader.desiredAssertionStatus(c.getName());
    }

    @Replace
    static AssertionStatusDirectives retrieveDirectives() {
        AssertionStatusDirectives directives = new AssertionStatusDirectives();
        List<String> classFlags = new ArrayList<>();
        List<String> packageFlags = new ArrayList<>();
        for (String flag : Settings.assertionFlags()) {
            if (flag.indexOf(':') < 0) {
                directives.deflt = flag.equals("-ea");
            } else if (flag.endsWith("...")) {
                packageFlags.add(flag.substring(0, flag.length() - "...".length()));
            } else {
                classFlags.add(flag);
            }
        }
        directives.classes = namesIn(classFlags);
        directives.classEnabled = statesOf(classFlags);
        directives.packages = namesIn(packageFlags);
        directives.packageEnabled = statesOf(packageFlags);
        return directives;
    }

    static String[] namesIn(List<String> flags) {
        String[] names = new String[flags.size()];
        for (int i = 0; i < names.length; i++) {
            names[i] = flags.get(i).substring("-ea:".length()).replace('/', '.');
        }
        return names;
    }

    static boolean[] statesOf(List<String> flags) {
        boolean[] enabled = new boolean[flags.size()];
        for (int i = 0; i < enabled.length; i++) {
            enabled[i] = flags.get(i).startsWith("-ea");
        }
        return enabled;
    }
}
