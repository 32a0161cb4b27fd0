import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

// Threads that block inside a class initialiser, under a reflective call and in a hot loop; states, interrupts
// and hooks.
public class Main {

    static final CountDownLatch insideInitializer = new CountDownLatch(1),
        mayFinish = new CountDownLatch(1);
    static volatile boolean stop;

    static class Slow {

        static int value;

        static {
            value = 1;
            insideInitializer.countDown();
            await(mayFinish);
            value = 2;
        }
    }

    static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public static String take(BlockingQueue<String> queue) throws InterruptedException {
        return queue.take();
    }

    static Thread start(Callable<?> body) {
        Thread t = new Thread(() -> {
            try {
                System.out.println(body.call());
            } catch (Exception e) {
                System.out.println(e);
            }
        });
        t.start();
        return t;
    }

    static void reach(Thread t, Thread.State state) {
        while (t.getState() != state) Thread.yield();
    }

    static int depth(int n) {
        return n == 0 ? 0 : 1 + depth(n - 1);
    }

    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        Thread first = start(() -> "saw " + Slow.value);
        insideInitializer.await();
        Thread second = start(() -> "saw " + Slow.value);
        Thread.sleep(20);
        mayFinish.countDown();
        first.join();
        second.join();

        BlockingQueue<String> queue = new SynchronousQueue<>();
        Thread reflective = start(() -> Main.class.getMethod("take", BlockingQueue.class).invoke(null, queue));
        reach(reflective, Thread.State.WAITING);
        System.out.println(Arrays.stream(reflective.getStackTrace()).anyMatch(f -> f.getMethodName().equals("take")));
        queue.put("taken");
        reflective.join();

        Thread spinner = start(() -> {
            long n = 0;
            while (!stop) n++;
            return "spinner stopped";
        });
        Thread.sleep(30);
        stop = true;
        spinner.join();

        Object lock = new Object();
        int hash = lock.hashCode();
        Thread blocked;
        synchronized (lock) {
            blocked = start(() -> {
                synchronized (lock) {
                    synchronized (lock) {
                        lock.wait();
                        return "not interrupted";
                    }
                }
            });
            reach(blocked, Thread.State.BLOCKED);
        }
        reach(blocked, Thread.State.WAITING);
        blocked.interrupt();
        blocked.join();
        System.out.println(blocked.getState() + " " + (hash == lock.hashCode()) + " " + Thread.holdsLock(lock));

        Thread sleeper = start(() -> {
            Thread.sleep(Long.MAX_VALUE);
            return "woke";
        });
        reach(sleeper, Thread.State.TIMED_WAITING);
        sleeper.interrupt();
        sleeper.join();
        Thread parked = start(() -> {
            while (!Thread.interrupted()) LockSupport.park();
            LockSupport.parkNanos(1000);
            return "unparked";
        });
        parked.interrupt();
        parked.join();

        Thread deep = new Thread(null, () -> System.out.println(depth(300_000)), "deep", 1 << 28);
        deep.start();
        deep.join();
        Thread failing = new Thread(() -> {
            throw new IllegalStateException("lost");
        });
        failing.setUncaughtExceptionHandler((t, e) -> System.out.println("handled " + e.getMessage()));
        failing.start();
        failing.join();

        Thread main = Thread.currentThread(),
            daemon = new Thread(() -> {
                while (true) LockSupport.park();
            });
        daemon.setDaemon(true);
        daemon.start();
        start(() -> {
            main.join();
            return "after main: " + main.getState();
        });
    }
}
