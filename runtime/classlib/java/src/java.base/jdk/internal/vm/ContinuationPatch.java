package jdk.internal.vm;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** A virtual thread's continuation only holds its task here. See {@link java.lang.VirtualThreadPatch}. */
@Patch("jdk.internal.vm.Continuation")
public final class ContinuationPatch {

    @Shadow
    public Runnable target;

    @Replace(name = "<clinit>")
    static void initialize() {}
}
