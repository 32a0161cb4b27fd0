import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.LockSupport;

public class Main {

    interface Work {
        void run() throws InterruptedException;
    }

    static Thread start(String name, Work work) {
        return Thread.ofVirtual()
            .name(name)
            .start(() -> {
                try {
                    work.run();
                } catch (InterruptedException e) {
                    woken.incrementAndGet();
                }
            });
    }

    static final AtomicInteger woken = new AtomicInteger();

    static void sleep(int count) throws InterruptedException {
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) threads[i] = start("", () -> Thread.sleep(3_600_000));
        for (Thread thread : threads) {
            while (thread.getState() != Thread.State.TIMED_WAITING) Thread.yield();
        }
        for (Thread thread : threads) thread.interrupt();
        for (Thread thread : threads) thread.join();
        System.out.println(woken + " slept at once");
    }

    static void flood() throws InterruptedException {
        List<Thread> threads = new ArrayList<>();
        byte[] spare = new byte[1 << 20];
        try {
            while (true) threads.add(start("", () -> Thread.sleep(3_600_000)));
        } catch (OutOfMemoryError e) {
            spare = null;
        }
        for (Thread thread : threads) thread.interrupt();
        for (Thread thread : threads) thread.join();
        threads = null;
        System.out.println("recovered " + new byte[8 << 20].length);
    }

    static void cross(Object first, Object second, Phaser both) {
        synchronized (first) {
            both.arriveAndAwaitAdvance();
            synchronized (second) {
                woken.incrementAndGet();
            }
        }
    }

    static void deadlock() throws InterruptedException {
        for (int i = 0; i < 100; i++) start("", LockSupport::park);
        Phaser both = new Phaser(2);
        Object text = new StringBuilder();
        start("one", () -> cross(text, woken, both));
        start("two", () -> cross(woken, text, both)).join();
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "sleep" -> sleep(Integer.parseInt(args[1]));
            case "flood" -> flood();
            case "deadlock" -> deadlock();
            case "spin" -> start("", () -> {
                System.out.println("spinning");
                while (true) woken.incrementAndGet();
            }).join();
        }
    }
}
