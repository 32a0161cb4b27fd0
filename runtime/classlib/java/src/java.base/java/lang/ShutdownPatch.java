package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.Shutdown")
public final class ShutdownPatch {

    @Shadow
    public static native void shutdown();

    @Shadow
    public static native void halt0(int status);

    /** Starting the logging system would cost more than most programs do, for a message that is off by default. */
    @Replace
    private static void logRuntimeExit(int status) {}
}
