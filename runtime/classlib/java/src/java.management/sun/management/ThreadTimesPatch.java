package sun.management;

import java.util.HashMap;
import java.util.Map;
import jdk.internal.access.SharedSecrets;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Tells how long threads have run. All of that is user time, for there is no system beneath them. */
@Patch("sun.management.ThreadImpl")
final class ThreadTimesPatch {

    /** Returns nanoseconds, or -1 if the thread is not alive. */
    private static native long cpuTime(Thread thread);

    @Replace
    private static void getThreadTotalCpuTime1(long[] ids, long[] times) {
        Map<Long, Thread> byId = new HashMap<>();
        for (Thread thread : SharedSecrets.getJavaLangAccess().getAllThreads()) {
            byId.put(thread.threadId(), thread);
        }
        for (int i = 0; i < ids.length; i++) {
            Thread thread = byId.get(ids[i]);
            times[i] = thread == null ? -1 : cpuTime(thread);
        }
    }

    /** An id of zero stands for the current thread. */
    @Replace
    private static long getThreadTotalCpuTime0(long id) {
        if (id == 0) return cpuTime(Thread.currentThread());
        long[] times = new long[1];
        getThreadTotalCpuTime1(new long[] { id }, times);
        return times[0];
    }

    @Replace
    private static void getThreadUserCpuTime1(long[] ids, long[] times) {
        getThreadTotalCpuTime1(ids, times);
    }

    @Replace
    private static long getThreadUserCpuTime0(long id) {
        return getThreadTotalCpuTime0(id);
    }
}
