public class Main {

    static int state;

    static class Broken {

        static int value = divide(0);
    }

    static int divide(int by) {
        int local = 42;
        return local / by;
    }

    static void check(int n) {
        int twice = 2 * n;
        if (n % 1000 == 999) throw new IllegalStateException("at " + n);
    }

    static void hot() {
        for (int i = 0; i < 100_000; i++) {
            try {
                check(i);
            } catch (IllegalStateException e) {
                state++;
            }
        }
        for (int n = 0; ; n++) check(n);
    }

    static synchronized void cleaned() throws Exception {
        try (AutoCloseable resource = () -> state++) {
            divide(0);
        } finally {
            state++;
        }
    }

    static void caught() throws Exception {
        try {
            cleaned();
        } catch (ArithmeticException e) {
            state++;
        }
        for (int tries = 0; ; ) {
            try {
                divide(tries++);
                break;
            } catch (Throwable e) {
                if (tries > 1) throw e;
            }
        }
        var task = new java.util.concurrent.FutureTask<>(() -> divide(0));
        task.run();
        try {
            Main.class.getDeclaredMethod("divide", int.class).invoke(null, 0);
        } catch (ReflectiveOperationException e) {
            state++;
        }
        try {
            state = Broken.value;
        } catch (ExceptionInInitializerError e) {
            state++;
        }
    }

    static int deep(int n) {
        return deep(n + 1) + 1;
    }

    static void lock(Object first, Object second, java.util.concurrent.CountDownLatch both) {
        synchronized (first) {
            both.countDown();
            while (both.getCount() > 0) Thread.yield();
            synchronized (second) {
                state++;
            }
        }
    }

    static long loop(int turns) {
        long total = 0;
        for (int i = 0; i < turns; i++) total += i;
        return total;
    }

    /** Sleeps in a virtual thread, among so many others that its frames are packed meanwhile. */
    static void park() throws Exception {
        for (int i = 0; i < 80; i++) Thread.startVirtualThread(java.util.concurrent.locks.LockSupport::park);
        Thread sleeper = Thread.startVirtualThread(() -> {
            java.util.concurrent.locks.LockSupport.parkNanos(60_000_000_000L);
            state++;
        });
        while (sleeper.getState() != Thread.State.TIMED_WAITING) Thread.yield();
        sleeper.interrupt();
        sleeper.join();
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "hot" -> hot();
            case "virtual" -> Thread.startVirtualThread(() -> divide(0)).join();
            case "park" -> park();
            case "premade" -> premade();
            case "cleaned" -> cleaned();
            case "caught" -> caught();
            case "initializer" -> state = Broken.value;
            case "library" -> Integer.parseInt("x");
            case "null" -> state = ((String) null).length();
            case "deep" -> deep(0);
            case "thread" -> new Thread(() -> divide(0)).start();
            case "loop" -> System.out.println(loop(1 << 20));
            case "files" -> {
                java.nio.file.Files.copy(java.nio.file.Path.of("in.txt"), java.nio.file.Path.of("out.txt"));
                assert false : "enabled";
            }
            default -> {
                var both = new java.util.concurrent.CountDownLatch(2);
                new Thread(() -> lock("a", "b", both), "one").start();
                new Thread(() -> lock("b", "a", both), "two").start();
            }
        }
    }

    static void refuse(int n, RuntimeException refusal) {
        int twice = 2 * n;
        if (n % 1000 == 999) throw refusal;
    }

    // The exception is made where it would be caught, and is thrown for good much later.
    static void premade() {
        RuntimeException refusal = null;
        for (int i = 0; i < 100_000; i++) {
            try {
                if (refusal == null) refusal = new IllegalStateException("made earlier");
                refuse(i, refusal);
            } catch (IllegalStateException e) {
                state++;
            }
        }
        for (int n = 0; ; n++) refuse(n, refusal);
    }
}
