package jdk.internal.ref;

import java.lang.ref.Cleaner;
import java.lang.ref.ReferenceQueue;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("jdk.internal.ref.CleanerImpl")
final class CleanerImplPatch {

    @Shadow
    CleanerImpl.CleanableList activeList;

    @Shadow
    ReferenceQueue<Object> queue;

    /** Waits with no timeout: a thread that wakes now and then would hide that all others are deadlocked. */
    @Replace
    void run() {
        do {
            try {
                ((Cleaner.Cleanable) queue.remove()).clean();
            } catch (Throwable ignored) {
                // Cleaner is specified to ignore what an action throws.
            }
        } while (!activeList.isEmpty());
    }
}
