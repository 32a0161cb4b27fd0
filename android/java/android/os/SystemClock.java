package android.os;

/** The device never sleeps, so its clocks agree. */
public final class SystemClock {

    private SystemClock() {}

    public static long elapsedRealtimeNanos() {
        return System.nanoTime();
    }

    public static long uptimeNanos() {
        return System.nanoTime();
    }

    public static long elapsedRealtime() {
        return System.nanoTime() / 1_000_000;
    }

    public static long uptimeMillis() {
        return elapsedRealtime();
    }

    /** Sleeps for the whole time, and keeps an interrupt for later. */
    public static void sleep(long millis) {
        boolean interrupted = false;
        for (long end = uptimeMillis() + millis, left = millis; left > 0; left = end - uptimeMillis()) {
            try {
                Thread.sleep(left);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) Thread.currentThread().interrupt();
    }
}
