package android.os;

import java.lang.management.ManagementFactory;
import java.time.Clock;
import java.time.DateTimeException;

/** The device never sleeps, so its clocks agree. It has neither a network nor satellites to tell it the time. */
public final class SystemClock {

    /** Makes the device a minute old when this class is first used: apps take small times to mean "never". */
    private static final long BOOT_NANOS = System.nanoTime() - 60_000_000_000L;

    private SystemClock() {}

    public static long elapsedRealtimeNanos() {
        return System.nanoTime() - BOOT_NANOS;
    }

    public static long uptimeNanos() {
        return elapsedRealtimeNanos();
    }

    public static long elapsedRealtime() {
        return elapsedRealtimeNanos() / 1_000_000;
    }

    public static long uptimeMillis() {
        return elapsedRealtime();
    }

    public static long currentThreadTimeMillis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
    }

    /** An app has no permission to. */
    public static boolean setCurrentTimeMillis(long millis) {
        return false;
    }

    public static Clock currentNetworkTimeClock() {
        throw new DateTimeException("No network time is available");
    }

    public static Clock currentGnssTimeClock() {
        throw new DateTimeException("No GNSS time is available");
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
