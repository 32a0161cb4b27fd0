package sun.management;

import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.concurrent.locks.LockSupport;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.misc.Unsafe;

/** Tells what each thread waits for. How often or how long it has waited is not counted, and shows as -1. */
@Patch("sun.management.ThreadImpl")
final class ThreadImplPatch {

    /** Thread.State's constants, as ThreadInfo takes them. */
    private static final int[] STATE_BITS = { 0, 0x4, 0x400, 0x10, 0x20, 0x2 };

    @Replace
    static Thread[] getThreads() {
        return Thread.getAllStackTraces()
            .keySet()
            .toArray(new Thread[0]);
    }

    /** Returns the object whose monitor a thread waits to enter or to be notified on, or null. */
    private static native Object awaitedMonitor(Thread thread);

    private static native Thread ownerOfAwaitedMonitor(Thread thread);

    private static Thread ownerOfAwaitedLock(Thread thread) {
        if (!(LockSupport.getBlocker(thread) instanceof AbstractOwnableSynchronizer lock)) {
            return ownerOfAwaitedMonitor(thread);
        }
        Unsafe unsafe = Unsafe.getUnsafe();
        return (Thread) unsafe.getReference(
            lock,
            unsafe.objectFieldOffset(AbstractOwnableSynchronizer.class, "exclusiveOwnerThread")
        );
    }

    private static ThreadInfo describe(Thread thread, int depth) {
        StackTraceElement[] trace = thread.getStackTrace();
        Object lock = awaitedMonitor(thread);
        try {
            var constructor = ThreadInfo.class.getDeclaredConstructor(
                Thread.class,
                int.class,
                Object.class,
                Thread.class,
                long.class,
                long.class,
                long.class,
                long.class,
                StackTraceElement[].class
            );
            constructor.setAccessible(true);
            return constructor.newInstance(
                thread,
                STATE_BITS[thread.getState().ordinal()],
                lock != null ? lock : LockSupport.getBlocker(thread),
                ownerOfAwaitedLock(thread),
                -1,
                -1,
                -1,
                -1,
                depth < 0 ? trace : Arrays.copyOf(trace, Math.min(depth, trace.length))
            );
        } catch (ReflectiveOperationException e) {
            throw new InternalError(e);
        }
    }

    @Replace
    private static void getThreadInfo1(long[] ids, int depth, ThreadInfo[] result) {
        for (Thread thread : getThreads()) {
            for (int i = 0; i < ids.length; i++) {
                if (ids[i] == thread.threadId()) result[i] = describe(thread, depth);
            }
        }
    }

    @Replace
    private static ThreadInfo[] dumpThreads0(long[] ids, boolean monitors, boolean synchronizers, int depth) {
        if (ids == null) ids = Arrays.stream(getThreads()).mapToLong(Thread::threadId).toArray();
        ThreadInfo[] result = new ThreadInfo[ids.length];
        getThreadInfo1(ids, depth, result);
        return result;
    }

    /** Returns the threads that wait, through one another, for themselves; null if there are none. */
    private static Thread[] deadlocked(boolean monitorsOnly) {
        Thread[] all = getThreads();
        List<Thread> found = new ArrayList<>();
        for (Thread start : all) {
            Thread next = start;
            for (int steps = 0; next != null && steps < all.length; steps++) {
                boolean parked = !monitorsOnly && LockSupport.getBlocker(next) != null;
                next = parked || next.getState() == Thread.State.BLOCKED ? ownerOfAwaitedLock(next) : null;
                if (next == start && found.add(start)) break;
            }
        }
        return found.isEmpty() ? null : found.toArray(new Thread[0]);
    }

    @Replace
    private static Thread[] findMonitorDeadlockedThreads0() {
        return deadlocked(true);
    }

    @Replace
    public long[] findDeadlockedThreads() {
        Thread[] threads = deadlocked(false);
        return threads == null ? null : Arrays.stream(threads).mapToLong(Thread::threadId).toArray();
    }
}
