import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

// Recursions that press on the limits. The first argument picks one.
public class Main {

    static final Object lock = new Object();
    static final int[] none = {};
    static Object kept;

    static void inFinally() {
        try {
            inFinally();
        } finally {
            inFinally();
        }
    }

    static void inCatch() {
        try {
            inCatch();
        } catch (StackOverflowError e) {
            inCatch();
        }
    }

    static void inLoop() {
        while (true) {
            try {
                inLoop();
            } catch (StackOverflowError e) {
                kept = e;
            }
        }
    }

    static void ping() {
        try {
            pong();
        } finally {
            pong();
        }
    }

    static void pong() {
        try {
            ping();
        } finally {
            ping();
        }
    }

    static synchronized void locked() {
        try {
            synchronized (lock) {
                locked();
            }
        } finally {
            locked();
        }
    }

    static void wide(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j, long k, long l) {
        try {
            wide(b, c, d, e, f, g, h, i, j, k, l, a);
        } finally {
            wide(a, b, c, d, e, f, g, h, i, j, k, l);
        }
    }

    /** Holds an exception in each frame. */
    static void hoard() {
        try {
            none[0]++;
        } catch (ArrayIndexOutOfBoundsException e) {
            try {
                hoard();
            } finally {
                kept = e;
            }
        }
    }

    /** Throws in a loop that makes no call. */
    static void storm() {
        while (true) {
            try {
                none[0]++;
            } catch (ArrayIndexOutOfBoundsException e) {
                kept = e;
            }
        }
    }

    static int at(int depth, Runnable work) {
        if (depth > 0) return at(depth - 1, work) + 1;
        work.run();
        return 0;
    }

    static void repeatAtDepth(String times, Runnable work) {
        at(10_000, () -> {
            for (int left = Integer.parseInt(times); left > 0; left--) work.run();
        });
        System.out.println("done");
    }

    static int runaway(int n) {
        return 1 + runaway(n + 1);
    }

    static void overflow() {
        try {
            runaway(0);
        } catch (StackOverflowError e) {
            System.out.println("caught");
        }
    }

    static void inThreads(int count, long stack, Runnable work) throws InterruptedException {
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) threads[i] = new Thread(null, work, "worker", stack);
        for (Thread thread : threads) thread.start();
        for (Thread thread : threads) thread.join();
    }

    /** Leaves the heap full of garbage that only a full collection finds. */
    static void litter() {
        List<byte[]> all = new ArrayList<>();
        try {
            while (true) all.add(new byte[1 << 16]);
        } catch (OutOfMemoryError e) {
            all = null;
        }
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "finally" -> inFinally();
            case "catch" -> inCatch();
            case "loop" -> inLoop();
            case "mutual" -> ping();
            case "synchronized" -> locked();
            case "wide" -> wide(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
            case "threads" -> inThreads(40, 0, Main::inFinally);
            case "hoard" -> {
                while (true) {
                    try {
                        hoard();
                    } catch (StackOverflowError e) {
                        kept = e;
                    }
                }
            }
            case "storm" -> at(2000, Main::storm);
            case "throw" -> repeatAtDepth(args[1], () -> kept = new Exception());
            case "trace" -> repeatAtDepth(args[1], () -> kept = Thread.currentThread().getStackTrace());
            case "walk" -> repeatAtDepth(args[1], () -> kept = StackWalker.getInstance().walk(Stream::findFirst));
            case "collect" -> repeatAtDepth(args[1], System::gc);
            case "allocate" -> repeatAtDepth(args[1], () -> kept = new byte[1 << 20]);
            case "runaway" -> inThreads(Integer.parseInt(args[1]), Long.parseLong(args[2]), () -> {
                overflow();
                overflow();
            });
            case "reuse" -> inThreads(1, 1 << 28, () -> {
                overflow();
                kept = new byte[(int) ((Runtime.getRuntime().maxMemory() * 3) / 4)];
                System.out.println("allocated");
            });
            case "deep" -> inThreads(1, 1 << 28, () -> {
                litter();
                System.out.println(at(Integer.parseInt(args[1]), () -> {}));
            });
            default -> throw new IllegalArgumentException(args[0]);
        }
    }
}
