package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.Thread")
public final class ThreadPatch {

    @Shadow
    public int priority;

    /** The runtime's id for the thread while it is alive, and otherwise zero. */
    @Shadow
    public volatile long eetop;

    @Shadow
    private volatile int threadStatus;

    @Shadow
    public native void exit();

    @Shadow
    public native void dispatchUncaughtException(Throwable uncaught);

    @Replace
    public Thread.State getState() {
        int live = liveState();
        if (live != 0) {
            return Thread.State.values()[live];
        }
        return threadStatus == 0 ? Thread.State.NEW : Thread.State.TERMINATED;
    }

    @Replace
    private static StackTraceElement[][] dumpThreads(Thread[] threads) {
        StackTraceElement[][] traces = new StackTraceElement[threads.length][];
        for (int i = 0; i < traces.length; i++) {
            int[] trace = ((ThreadPatch) (Object) threads[i]).liveTrace();
            traces[i] = trace == null ? null : StackTraceElementPatch.describe(trace);
        }
        return traces;
    }

    /** Returns the ordinal of the state of a thread that is alive, and otherwise zero. */
    private native int liveState();

    private native int[] liveTrace();
}
