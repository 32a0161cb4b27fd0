package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.ThreadGroup")
public final class ThreadGroupPatch {

    /** Makes the system group. */
    @Shadow
    public ThreadGroupPatch() {}
}
