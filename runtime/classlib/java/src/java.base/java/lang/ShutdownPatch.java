package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.Shutdown")
public final class ShutdownPatch {

    @Shadow
    public static native void shutdown();

    @Shadow
    public static native void halt0(int status);
}
