import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;

// CPU time passes for a thread only while it runs.
public class Main {

    static final long MILLI = 1_000_000;

    public static void main(String[] args) throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        System.out.println(
            threads.isThreadCpuTimeSupported() +
                " " +
                threads.isCurrentThreadCpuTimeSupported() +
                " " +
                threads.isThreadCpuTimeEnabled()
        );
        System.out.println("main has run: " + (threads.getCurrentThreadCpuTime() > 0));

        CountDownLatch worked = new CountDownLatch(1);
        CountDownLatch measured = new CountDownLatch(1);
        Thread busy = new Thread(() -> {
            while (threads.getCurrentThreadUserTime() < 30 * MILLI);
            worked.countDown();
            try {
                measured.await();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        });
        System.out.println("before its start: " + threads.getThreadCpuTime(busy.threadId()));
        long began = System.nanoTime();
        busy.start();
        worked.await();
        while (busy.getState() != Thread.State.WAITING) Thread.sleep(1);
        long used = threads.getThreadCpuTime(busy.threadId());
        System.out.println(
            "within the time that has passed: " + (used >= 20 * MILLI && used <= System.nanoTime() - began)
        );
        Thread.sleep(20);
        long[] ids = { busy.threadId(), Long.MAX_VALUE };
        System.out.println(
            "none while it waits: " + Arrays.equals(threads.getThreadCpuTime(ids), new long[] { used, -1 })
        );
        System.out.println("user time: " + (threads.getThreadUserTime(ids)[0] > 0));
        measured.countDown();
        busy.join();

        OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        System.out.println("the process has used more: " + (system.getProcessCpuTime() >= used));
        System.out.println(
            "so says its handle: " + (ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() >= used)
        );
        Thread.startVirtualThread(() ->
            System.out.println("a virtual thread: " + threads.getCurrentThreadCpuTime())
        ).join();
        threads.setThreadCpuTimeEnabled(false);
        System.out.println("turned off: " + threads.getCurrentThreadCpuTime());
    }
}
