package android.os;

import android.internal.app.MainLoop;
import android.internal.app.Permissions;
import java.time.Duration;
import java.util.concurrent.Executor;

/** The device never sleeps, saves power or grows warm. */
public final class PowerManager {

    public static final String ACTION_DEVICE_IDLE_MODE_CHANGED = "android.os.action.DEVICE_IDLE_MODE_CHANGED";
    public static final String ACTION_DEVICE_LIGHT_IDLE_MODE_CHANGED =
        "android.os.action.LIGHT_DEVICE_IDLE_MODE_CHANGED";
    public static final String ACTION_LOW_POWER_STANDBY_ENABLED_CHANGED =
        "android.os.action.LOW_POWER_STANDBY_ENABLED_CHANGED";
    public static final String ACTION_POWER_SAVE_MODE_CHANGED = "android.os.action.POWER_SAVE_MODE_CHANGED";
    public static final int LOCATION_MODE_NO_CHANGE = 0;
    public static final int THERMAL_STATUS_NONE = 0;
    public static final int LOCATION_MODE_GPS_DISABLED_WHEN_SCREEN_OFF = 1;
    public static final int PARTIAL_WAKE_LOCK = 1;
    public static final int RELEASE_FLAG_WAIT_FOR_NO_PROXIMITY = 0x1;
    public static final int THERMAL_STATUS_LIGHT = 1;
    public static final int LOCATION_MODE_ALL_DISABLED_WHEN_SCREEN_OFF = 2;
    public static final int THERMAL_STATUS_MODERATE = 2;
    public static final int LOCATION_MODE_FOREGROUND_ONLY = 3;
    public static final int THERMAL_STATUS_SEVERE = 3;
    public static final int LOCATION_MODE_THROTTLE_REQUESTS_WHEN_SCREEN_OFF = 4;
    public static final int THERMAL_STATUS_CRITICAL = 4;
    public static final int THERMAL_STATUS_EMERGENCY = 5;
    public static final int SCREEN_DIM_WAKE_LOCK = 6;
    public static final int THERMAL_STATUS_SHUTDOWN = 6;
    public static final int SCREEN_BRIGHT_WAKE_LOCK = 10;
    public static final int FULL_WAKE_LOCK = 26;
    public static final int PROXIMITY_SCREEN_OFF_WAKE_LOCK = 32;
    public static final int ACQUIRE_CAUSES_WAKEUP = 0x10000000;
    public static final int ON_AFTER_RELEASE = 0x20000000;

    public interface OnThermalStatusChangedListener {
        void onThermalStatusChanged(int status);
    }

    public interface WakeLockStateListener {
        void onStateChanged(boolean isHeld);
    }

    public final class WakeLock {

        private final String tag;
        private final Runnable expire = this::expire;
        private boolean isCounted = true;
        private int count;
        /** How many of the holds have ended by their timeout, so that the app may still release them. */
        private int expired;
        private Executor executor;
        private WakeLockStateListener listener;

        private WakeLock(String tag) {
            this.tag = tag;
        }

        public synchronized void setReferenceCounted(boolean counts) {
            isCounted = counts;
        }

        public synchronized void acquire() {
            Permissions.require("WAKE_LOCK");
            setCount(isCounted ? count + 1 : 1);
        }

        public synchronized void acquire(long timeout) {
            acquire();
            if (!isCounted) MainLoop.HANDLER.removeCallbacks(expire);
            MainLoop.HANDLER.postDelayed(expire, timeout);
        }

        private synchronized void expire() {
            if (count == 0) return;
            expired++;
            setCount(count - 1);
        }

        public void release() {
            release(0);
        }

        public synchronized void release(int flags) {
            if (count > 0) setCount(isCounted ? count - 1 : 0);
            else if (expired > 0) expired--;
            else if (isCounted) throw new RuntimeException("WakeLock under-locked " + tag);
        }

        private void setCount(int holds) {
            boolean wasHeld = isHeld();
            count = holds;
            if (holds == 0) MainLoop.HANDLER.removeCallbacks(expire);
            WakeLockStateListener told = listener;
            if (told != null && wasHeld != isHeld()) executor.execute(() -> told.onStateChanged(!wasHeld));
        }

        public synchronized boolean isHeld() {
            return count > 0;
        }

        public synchronized void setStateListener(Executor executor, WakeLockStateListener listener) {
            this.executor = executor;
            this.listener = listener;
        }

        public void setWorkSource(WorkSource source) {}

        @Override
        public String toString() {
            return "WakeLock{" + tag + " held=" + isHeld() + "}";
        }
    }

    private PowerManager() {}

    public WakeLock newWakeLock(int levelAndFlags, String tag) {
        if ((levelAndFlags & 0xffff) == 0) throw new IllegalArgumentException("Must specify a valid wake lock level.");
        if (tag == null) throw new IllegalArgumentException("The tag must not be null.");
        return new WakeLock(tag);
    }

    public boolean isWakeLockLevelSupported(int level) {
        return level != PROXIMITY_SCREEN_OFF_WAKE_LOCK;
    }

    public boolean isInteractive() {
        return true;
    }

    public boolean isScreenOn() {
        return true;
    }

    public boolean isIgnoringBatteryOptimizations(String packageName) {
        return true;
    }

    public boolean isPowerSaveMode() {
        return false;
    }

    public boolean isDeviceIdleMode() {
        return false;
    }

    public boolean isDeviceLightIdleMode() {
        return false;
    }

    public boolean isLowPowerStandbyEnabled() {
        return false;
    }

    public boolean isSustainedPerformanceModeSupported() {
        return false;
    }

    public boolean isRebootingUserspaceSupported() {
        return false;
    }

    public boolean isBatteryDischargePredictionPersonalized() {
        return false;
    }

    public Duration getBatteryDischargePrediction() {
        return null;
    }

    public int getLocationPowerSaveMode() {
        return LOCATION_MODE_NO_CHANGE;
    }

    public int getCurrentThermalStatus() {
        return THERMAL_STATUS_NONE;
    }

    public float getThermalHeadroom(int seconds) {
        return Float.NaN;
    }

    public void addThermalStatusListener(OnThermalStatusChangedListener listener) {
        addThermalStatusListener(MainLoop.EXECUTOR, listener);
    }

    public void addThermalStatusListener(Executor executor, OnThermalStatusChangedListener listener) {
        executor.execute(() -> listener.onThermalStatusChanged(THERMAL_STATUS_NONE));
    }

    public void removeThermalStatusListener(OnThermalStatusChangedListener listener) {}

    public void reboot(String reason) {
        Permissions.require("REBOOT");
    }
}
