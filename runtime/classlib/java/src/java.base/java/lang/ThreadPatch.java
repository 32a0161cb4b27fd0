package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.Thread")
public final class ThreadPatch {

    /** JVMTI's "alive and runnable". Thread only asks whether its status is zero. */
    private static final int STARTED = 5;

    /** The runtime's id for the thread while it is alive, and otherwise zero. */
    @Shadow
    public volatile long eetop;

    @Shadow
    private ThreadFieldsPatch holder;

    @Shadow
    Object scopedValueBindings;

    /** The JDK's cache of the values that it has looked up in those. */
    Object[] scopedValues;

    /** The JDK keeps these in the holder, but a virtual thread has none, and is its own carrier here. */
    private ThreadLocal.ThreadLocalMap carrierLocals;

    @Shadow
    public native void exit();

    @Shadow
    public native void dispatchUncaughtException(Throwable uncaught);

    @Replace
    private void start0() {
        launch(holder.daemon, holder.stackSize);
        markStarted(this);
    }

    public static void markStarted(ThreadPatch thread) {
        thread.holder.threadStatus = STARTED;
    }

    private native void launch(boolean daemon, long stackSize);

    @Replace
    Thread.State threadState() {
        Thread.State live = stateIfAlive(this);
        if (live != null) {
            return live;
        }
        return holder.threadStatus == 0 ? Thread.State.NEW : Thread.State.TERMINATED;
    }

    static Thread.State stateIfAlive(ThreadPatch thread) {
        int live = thread.liveState();
        return live == 0 ? null : Thread.State.values()[live];
    }

    @Replace
    StackTraceElement[] asyncGetStackTrace() {
        return traceIfAlive(this);
    }

    static StackTraceElement[] traceIfAlive(ThreadPatch thread) {
        int[] trace = thread.liveTrace();
        return trace == null ? null : StackTraceElementPatch.describe(trace);
    }

    @Replace
    private static StackTraceElement[][] dumpThreads(Thread[] threads) {
        StackTraceElement[][] traces = new StackTraceElement[threads.length][];
        for (int i = 0; i < traces.length; i++) {
            traces[i] = ((ThreadPatch) (Object) threads[i]).asyncGetStackTrace();
        }
        return traces;
    }

    /** Returns the ordinal of the state of a thread that is alive, and otherwise zero. */
    private native int liveState();

    private native int[] liveTrace();

    @Replace
    static Thread currentCarrierThread() {
        return Thread.currentThread();
    }

    @Replace
    ThreadLocal.ThreadLocalMap terminatingThreadLocals() {
        return carrierLocals;
    }

    @Replace
    void setTerminatingThreadLocals(ThreadLocal.ThreadLocalMap locals) {
        carrierLocals = locals;
    }

    @Replace
    static void ensureMaterializedForStackWalk(Object bindings) {}

    @Replace
    static Object[] scopedValueCache() {
        return ((ThreadPatch) (Object) Thread.currentThread()).scopedValues;
    }

    @Replace
    static void setScopedValueCache(Object[] cache) {
        ((ThreadPatch) (Object) Thread.currentThread()).scopedValues = cache;
    }
}
