package jdk.internal.util;

import java.util.Map;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.SystemProperties;

@Patch("jdk.internal.util.SystemProps")
final class SystemPropsPatch {

    @Replace
    static Map<String, String> initProperties() {
        return SystemProperties.initial();
    }
}
