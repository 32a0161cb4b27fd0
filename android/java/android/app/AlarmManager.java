package android.app;

import android.internal.SimpleCreator;
import android.internal.app.AppPackage;
import android.internal.app.Fields;
import android.internal.app.MainLoop;
import android.internal.app.Permissions;
import android.os.Build;
import android.os.Handler;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.SystemClock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Every alarm is exact. Alarms end with the run. */
public class AlarmManager {

    public static final String ACTION_NEXT_ALARM_CLOCK_CHANGED = "android.app.action.NEXT_ALARM_CLOCK_CHANGED";
    public static final String ACTION_SCHEDULE_EXACT_ALARM_PERMISSION_STATE_CHANGED =
        "android.app.action.SCHEDULE_EXACT_ALARM_PERMISSION_STATE_CHANGED";
    public static final int RTC_WAKEUP = 0;
    public static final int RTC = 1;
    public static final int ELAPSED_REALTIME_WAKEUP = 2;
    public static final int ELAPSED_REALTIME = 3;
    public static final long INTERVAL_DAY = 86400000L;
    public static final long INTERVAL_FIFTEEN_MINUTES = 900000L;
    public static final long INTERVAL_HALF_DAY = 43200000L;
    public static final long INTERVAL_HALF_HOUR = 1800000L;
    public static final long INTERVAL_HOUR = 3600000L;

    public interface OnAlarmListener {
        void onAlarm();
    }

    public static final class AlarmClockInfo implements Parcelable {

        private long triggerTime;
        private PendingIntent showIntent;

        public AlarmClockInfo(long triggerTime, PendingIntent showIntent) {
            this.triggerTime = triggerTime;
            this.showIntent = showIntent;
        }

        public long getTriggerTime() {
            return triggerTime;
        }

        public PendingIntent getShowIntent() {
            return showIntent;
        }

        private AlarmClockInfo(Parcel in) {
            Fields.read(AlarmClockInfo.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(AlarmClockInfo.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<AlarmClockInfo> CREATOR = new SimpleCreator<>(
            AlarmClockInfo::new,
            AlarmClockInfo[]::new
        );
    }

    /** Its key is its pending intent or listener. It is on the main thread's queue until it is due. */
    private static final class Alarm implements Runnable {

        Object key;
        Runnable action;
        /** In uptime. */
        long due;
        /** It is 0 if the alarm does not repeat. */
        long interval;
        AlarmClockInfo clock;

        @Override
        public void run() {
            synchronized (alarms) {
                if (interval > 0) {
                    long missed = (SystemClock.uptimeMillis() - due) / interval;
                    due += (missed + 1) * interval;
                    MainLoop.HANDLER.postAtTime(this, due);
                } else {
                    alarms.remove(key, this);
                }
            }
            action.run();
        }
    }

    private static final long MIN_INTERVAL = 60_000;
    /** Later times count as this far off, so that no sum overflows. */
    private static final long MAX_DELAY = Long.MAX_VALUE / 4;
    private static final Map<Object, Alarm> alarms = new HashMap<>();

    private AlarmManager() {}

    private static Alarm schedule(int type, long time, long interval, Object key, Runnable action) {
        long now = type == RTC || type == RTC_WAKEUP ? System.currentTimeMillis() : SystemClock.elapsedRealtime();
        Alarm alarm = new Alarm();
        alarm.key = Objects.requireNonNull(key, "An alarm needs a PendingIntent or a listener");
        alarm.action = action;
        alarm.due = SystemClock.uptimeMillis() + Math.min(Math.max(time, now) - now, MAX_DELAY);
        alarm.interval = interval > 0 ? Math.min(Math.max(interval, MIN_INTERVAL), MAX_DELAY) : 0;
        synchronized (alarms) {
            remove(key);
            alarms.put(key, alarm);
            MainLoop.HANDLER.postAtTime(alarm, alarm.due);
        }
        return alarm;
    }

    private static Alarm schedule(int type, long time, long interval, PendingIntent operation) {
        return schedule(type, time, interval, operation, () -> {
            try {
                operation.send();
            } catch (PendingIntent.CanceledException e) {
                remove(operation);
            }
        });
    }

    private static void remove(Object key) {
        synchronized (alarms) {
            Alarm alarm = alarms.remove(key);
            if (alarm != null) MainLoop.HANDLER.removeCallbacks(alarm);
        }
    }

    public void set(int type, long time, PendingIntent operation) {
        schedule(type, time, 0, operation);
    }

    public void setExact(int type, long time, PendingIntent operation) {
        set(type, time, operation);
    }

    public void setAndAllowWhileIdle(int type, long time, PendingIntent operation) {
        set(type, time, operation);
    }

    public void setExactAndAllowWhileIdle(int type, long time, PendingIntent operation) {
        set(type, time, operation);
    }

    public void setWindow(int type, long start, long length, PendingIntent operation) {
        set(type, start, operation);
    }

    public void setRepeating(int type, long time, long interval, PendingIntent operation) {
        schedule(type, time, interval, operation);
    }

    public void setInexactRepeating(int type, long time, long interval, PendingIntent operation) {
        setRepeating(type, time, interval, operation);
    }

    public void set(int type, long time, String tag, OnAlarmListener listener, Handler handler) {
        schedule(type, time, 0, listener, () -> MainLoop.orMain(handler).post(listener::onAlarm));
    }

    public void setExact(int type, long time, String tag, OnAlarmListener listener, Handler handler) {
        set(type, time, tag, listener, handler);
    }

    public void setWindow(int type, long start, long length, String tag, OnAlarmListener listener, Handler handler) {
        set(type, start, tag, listener, handler);
    }

    public void setAlarmClock(AlarmClockInfo clock, PendingIntent operation) {
        schedule(RTC_WAKEUP, clock.triggerTime, 0, operation).clock = clock;
    }

    public AlarmClockInfo getNextAlarmClock() {
        Alarm next = null;
        synchronized (alarms) {
            for (Alarm alarm : alarms.values()) {
                if (alarm.clock != null && (next == null || alarm.due < next.due)) next = alarm;
            }
        }
        return next == null ? null : next.clock;
    }

    public void cancel(PendingIntent operation) {
        if (AppPackage.targetSdk() >= Build.VERSION_CODES.N) Objects.requireNonNull(
            operation,
            "cancel() called with a null PendingIntent"
        );
        remove(operation);
    }

    public void cancel(OnAlarmListener listener) {
        remove(Objects.requireNonNull(listener));
    }

    public void cancelAll() {
        synchronized (alarms) {
            new ArrayList<>(alarms.keySet()).forEach(AlarmManager::remove);
        }
    }

    public boolean canScheduleExactAlarms() {
        return true;
    }

    public void setTime(long millis) {
        Permissions.require("SET_TIME");
    }

    public void setTimeZone(String zone) {
        Permissions.require("SET_TIME_ZONE");
    }
}
