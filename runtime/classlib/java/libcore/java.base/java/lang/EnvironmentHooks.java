package java.lang;

import java.util.Map;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.Environment;

@Patch("java.lang.ProcessEnvironment")
final class EnvironmentHooks {

    @Hook
    static String getenv(String name) {
        return Android.isOn() ? Environment.VARIABLES.get(name) : getenv(name);
    }

    @Hook
    static Map<String, String> getenv() {
        return Android.isOn() ? Environment.VARIABLES : getenv();
    }
}
