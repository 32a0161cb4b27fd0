import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

// All that a program can see of a virtual thread.
public class Main {

    static final ThreadLocal<String> LOCAL = ThreadLocal.withInitial(() -> "unset");
    static final InheritableThreadLocal<String> INHERITED = new InheritableThreadLocal<>();
    static volatile boolean stop;

    interface Work {
        void run() throws Exception;
    }

    static Thread start(Work work) {
        return Thread.startVirtualThread(() -> {
            try {
                work.run();
            } catch (Exception e) {
                System.out.println(e + ", interrupted " + Thread.currentThread().isInterrupted());
            }
        });
    }

    static String show(Thread thread) {
        return thread.toString().replaceAll("#\\d+", "#N").replaceAll("worker-\\d+", "worker-N");
    }

    static List<String> names(StackTraceElement[] trace) {
        return Arrays.stream(trace)
            .map(frame -> frame.getClassName() + "." + frame.getMethodName().replaceAll("\\$.*", ""))
            .toList();
    }

    static Thread await(Thread thread, Thread.State state) throws InterruptedException {
        while (thread.getState() != state) Thread.sleep(1);
        return thread;
    }

    static void identity() throws Exception {
        LOCAL.set("main's");
        INHERITED.set("handed down");
        Thread thread = Thread.ofVirtual()
            .name("worker-", 7)
            .unstarted(() -> {
                Thread self = Thread.currentThread();
                System.out.println(show(self) + " " + self.getState() + " " + self.getThreadGroup());
                System.out.println(
                    LOCAL.get() + ", " + INHERITED.get() + ", " + Thread.getAllStackTraces().containsKey(self)
                );
                System.out.println(
                    self.getThreadGroup().activeCount() +
                        " " +
                        ManagementFactory.getThreadMXBean().getThreadInfo(self.threadId())
                );
                System.out.println(names(new Throwable().getStackTrace()));
                System.out.println("a child is a daemon: " + new Thread(() -> {}).isDaemon());
            });
        System.out.println(show(thread) + " " + thread.getClass() + " " + thread.isVirtual() + " " + thread.isDaemon());
        thread.setPriority(Thread.MAX_PRIORITY);
        System.out.println(thread.getPriority() + " " + thread.isAlive() + " " + thread.getStackTrace().length);
        thread.start();
        thread.join();
        System.out.println(
            show(thread) + " " + thread.getThreadGroup() + " " + thread.isAlive() + " " + thread.getStackTrace().length
        );
        start(thread::start).join();
        start(() -> Thread.currentThread().setDaemon(false)).join();
    }

    static void blocking() throws Exception {
        Thread sleeper = await(start(() -> Thread.sleep(Duration.ofDays(1))), Thread.State.TIMED_WAITING);
        System.out.println(show(sleeper) + " " + names(sleeper.getStackTrace()).subList(0, 4));
        System.out.println("joined: " + sleeper.join(Duration.ofMillis(2)));
        sleeper.interrupt();
        sleeper.join();

        Object lock = new Object();
        Thread parker = await(start(() -> LockSupport.park(lock)), Thread.State.WAITING);
        System.out.println(
            show(parker) +
                " " +
                (LockSupport.getBlocker(parker) == lock) +
                " " +
                parker.getStackTrace()[0].getMethodName()
        );
        LockSupport.unpark(parker);
        parker.join();

        Thread waiter;
        synchronized (lock) {
            waiter = start(() -> {
                LockSupport.unpark(Thread.currentThread());
                synchronized (lock) {
                    lock.wait(1);
                    Thread.yield();
                    System.out.println("still holds the lock: " + Thread.holdsLock(lock));
                    lock.wait();
                }
            });
            System.out.println(show(await(waiter, Thread.State.BLOCKED)));
        }
        await(waiter, Thread.State.WAITING).interrupt();
        waiter.join();

        start(() -> {
            Thread.currentThread().interrupt();
            LockSupport.park();
            System.out.println("park keeps the interrupt: " + Thread.currentThread().isInterrupted());
            new CountDownLatch(1).await();
        }).join();

        Thread owner = start(() -> {
            synchronized (lock) {
                Thread.sleep(Duration.ofDays(1));
            }
        });
        await(owner, Thread.State.TIMED_WAITING);
        start(lock::notify).join();
        owner.interrupt();
        owner.join();
    }

    static void failures() throws Exception {
        Thread.ofVirtual()
            .name("failing")
            .uncaughtExceptionHandler((thread, e) -> {
                System.out.println(thread.getName() + " ended with " + e);
                throw new IllegalStateException("which is ignored");
            })
            .start(() -> Integer.parseInt("x"))
            .join();
        start(() -> {
            try {
                descend(Integer.MAX_VALUE);
            } catch (StackOverflowError e) {
                System.out.println("overflowed, and then " + descend(300));
            }
        }).join();
    }

    /** Parks with frames of every depth, each of which holds a young object. */
    static int descend(int depth) throws InterruptedException {
        if (depth == 0) {
            Thread.sleep(2);
            return 0;
        }
        int[] kept = { depth };
        return descend(depth - 1) + kept[0];
    }

    static void crowds() throws Exception {
        int count = 300;
        Object gate = new Object();
        int[] arrived = { 0 };
        AtomicLong sum = new AtomicLong();
        try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < count; i++) {
                int depth = i % 120;
                executor.submit(() -> {
                    LOCAL.set("depth " + depth);
                    synchronized (gate) {
                        if (++arrived[0] == count) gate.notifyAll();
                        while (arrived[0] < count) gate.wait((depth % 2) * 50);
                    }
                    if (depth == 100) System.gc();
                    return sum.addAndGet(descend(depth) + LOCAL.get().length());
                });
            }
        }
        System.out.println(arrived[0] + " met, and summed " + sum);

        SynchronousQueue<Integer> channel = new SynchronousQueue<>();
        start(() -> {
            for (int i = 1; i <= 50; i++) channel.put(i);
        });
        start(() -> {
            int total = 0;
            for (int i = 0; i < 50; i++) total += channel.take();
            System.out.println("received " + total);
        }).join();

        Thread spinner = start(() -> {
            while (!stop) Thread.yield();
        });
        start(() -> stop = true);
        spinner.join();
    }

    public static void main(String[] args) throws Exception {
        identity();
        blocking();
        failures();
        crowds();
        start(() -> System.out.println("read " + new Scanner(System.in).nextLine())).join();
        start(() -> Thread.sleep(Duration.ofDays(1)));
        System.out.println("a sleeper does not keep the program running");
    }
}
