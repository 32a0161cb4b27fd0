package java.lang.ref;

import jdk.internal.dextab.Daemons;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.ref.Reference")
public final class ReferencePatch {

    @Shadow
    Object referent;

    /** Has the class initialised, as any call does. */
    public static void prepare() {}

    /** The JDK calls this as it boots, but the boot image holds no threads. */
    @Replace(keepAs = "startHandler")
    static void startReferenceHandlerThread(ThreadGroup system) {}

    @Shadow
    public static native void startHandler(ThreadGroup system);

    /** Some updates of the JDK call a native here. */
    @Replace
    public Object get() {
        return referent;
    }

    @Replace
    boolean refersTo0(Object other) {
        return referent == other;
    }

    @Replace
    void clear0() {
        referent = null;
    }

    @Replace
    static void waitForReferencePendingList() {
        if (!Daemons.started()) {
            awaitPending(true);
            Daemons.whenNeeded(FinalizerPatch::startThread);
            Daemons.start();
        }
        awaitPending(false);
    }

    /** Waits until a collection has cleared a reference or, if asked, has found an object to finalize. */
    private static native void awaitPending(boolean orFinalizable);
}
