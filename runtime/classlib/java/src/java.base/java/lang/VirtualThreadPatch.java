package java.lang;

import java.util.concurrent.ForkJoinPool;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.dextab.Threads;
import jdk.internal.misc.TerminatingThreadLocal;
import jdk.internal.vm.Continuation;
import jdk.internal.vm.ContinuationPatch;

/**
 * Runs each virtual thread as one of the runtime's green threads.
 *
 * <p>HotSpot needs continuations and a pool of carriers to run many threads on a few of the system's. This runtime
 * does that for every thread. So the JDK's class keeps its permits, sleeps, joins and interrupts, and where it would
 * leave its carrier, it blocks. Monitors, input and class initialisation then need nothing special, and nothing is
 * ever pinned.
 */
@Patch("java.lang.VirtualThread")
public final class VirtualThreadPatch {

    /** Values of state. */
    @Shadow
    private static int NEW, RUNNING, TIMED_PARKING, YIELDING, TERMINATED;

    @Shadow
    private static ForkJoinPool DEFAULT_SCHEDULER;

    @Shadow
    private Continuation cont;

    @Shadow
    private volatile int state;

    @Shadow
    private volatile boolean parkPermit;

    @Shadow
    private long timeout;

    @Shadow
    private volatile Thread carrierThread;

    /**
     * One thread runs at a time, so there is one carrier: the host's thread. This Thread, which is never started,
     * stands for it. It gives toString a name, and takes the copies that the JDK makes of interrupts.
     */
    private static Thread carrier = DEFAULT_SCHEDULER.getFactory().newThread(DEFAULT_SCHEDULER);

    @Shadow
    private native void afterDone();

    @Replace
    private void externalSubmitRunContinuationOrThrow() {
        Threads.launchVirtual((Thread) (Object) this);
    }

    /** Makes the current thread ready, and returns what it must run before {@link #end}. */
    public static Runnable begin(VirtualThreadPatch self) {
        self.carrierThread = carrier;
        self.state = RUNNING;
        return ((ContinuationPatch) (Object) self.cont).target;
    }

    public static void end(VirtualThreadPatch self) {
        try {
            dropCarrierLocals();
            self.afterDone();
        } finally {
            self.carrierThread = null;
            ((ThreadPatch) (Object) self).eetop = 0;
        }
    }

    /** Frees the buffers that the library caches for each carrier, which a parked thread must not hold on to. */
    private static void dropCarrierLocals() {
        Thread self = Thread.currentThread();
        if (self.terminatingThreadLocals() != null) {
            TerminatingThreadLocal.threadTerminated();
            self.setTerminatingThreadLocals(null);
        }
    }

    /** Parks or yields, whichever the caller has put in the state. */
    @Replace
    private boolean yieldContinuation() {
        if (state == YIELDING) {
            Threads.giveWay();
        } else {
            dropCarrierLocals();
            Threads.awaitPermit(state == TIMED_PARKING ? timeout : 0);
            parkPermit = false;
        }
        state = RUNNING;
        return true;
    }

    /** An interrupt comes this way too, so the thread is woken even if it has its permit: it may be in a wait. */
    @Replace
    void unpark() {
        parkPermit = true;
        Threads.wake((Thread) (Object) this);
    }

    @Replace
    Thread.State threadState() {
        Thread.State live = ThreadPatch.stateIfAlive((ThreadPatch) (Object) this);
        int own = state;
        if (own == TERMINATED) return Thread.State.TERMINATED;
        if (own == NEW) return Thread.State.NEW;
        return live == null ? Thread.State.RUNNABLE : live;
    }

    @Replace
    StackTraceElement[] asyncGetStackTrace() {
        return ThreadPatch.traceIfAlive((ThreadPatch) (Object) this);
    }

    @Replace
    private boolean appendCarrierInfo(StringBuilder text) {
        if (Thread.currentThread() != (Object) this) return false;
        text.append("runnable@").append(carrier.getName());
        return true;
    }

    /** The runtime itself wakes a thread that waits for a monitor. */
    @Replace
    private static void unblockVirtualThreads() {}

    // There is no agent to tell, and no carrier to hold on to.

    @Replace
    private void notifyJvmtiStart() {}

    @Replace
    private void notifyJvmtiEnd() {}

    @Replace
    private void disableSuspendAndPreempt() {}

    @Replace
    private void enableSuspendAndPreempt() {}
}
