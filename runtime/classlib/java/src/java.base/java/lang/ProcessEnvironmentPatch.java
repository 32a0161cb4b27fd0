package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.ProcessEnvironment")
final class ProcessEnvironmentPatch {

    @Replace
    private static byte[][] environ() {
        return new byte[0][];
    }
}
