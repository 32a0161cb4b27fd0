package android.app;

import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.internal.app.Activities;
import android.internal.app.MainLoop;
import android.os.Bundle;
import android.os.ConditionVariable;
import android.os.IBinder;
import android.os.Looper;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands between the process and its components. Apps and packers put a subclass in its place to watch them. */
public class Instrumentation {

    public static final String REPORT_KEY_IDENTIFIER = "id";
    public static final String REPORT_KEY_STREAMRESULT = "stream";

    public static final class ActivityResult {

        private final int resultCode;
        private final Intent resultData;

        public ActivityResult(int resultCode, Intent resultData) {
            this.resultCode = resultCode;
            this.resultData = resultData;
        }

        public int getResultCode() {
            return resultCode;
        }

        public Intent getResultData() {
            return resultData;
        }
    }

    public static class ActivityMonitor {

        private final IntentFilter filter;
        private final String className;
        private final ActivityResult result;
        private final boolean isBlocking;
        private int hits;

        public ActivityMonitor() {
            this(null, null, null, false);
        }

        public ActivityMonitor(IntentFilter filter, ActivityResult result, boolean block) {
            this(filter, null, result, block);
        }

        public ActivityMonitor(String className, ActivityResult result, boolean block) {
            this(null, className, result, block);
        }

        private ActivityMonitor(IntentFilter filter, String className, ActivityResult result, boolean block) {
            this.filter = filter;
            this.className = className;
            this.result = result;
            isBlocking = block;
        }

        public final IntentFilter getFilter() {
            return filter;
        }

        public final ActivityResult getResult() {
            return result;
        }

        public final boolean isBlocking() {
            return isBlocking;
        }

        public final int getHits() {
            return hits;
        }

        public ActivityResult onStartActivity(Intent intent) {
            return null;
        }

        private boolean matches(Context who, Intent intent) {
            if (filter != null) return filter.match(who.getContentResolver(), intent, true, "Instrumentation") >= 0;
            return (
                className != null &&
                intent.getComponent() != null &&
                className.equals(intent.getComponent().getClassName())
            );
        }
    }

    private final List<ActivityMonitor> monitors = new CopyOnWriteArrayList<>();

    public Instrumentation() {}

    public void onCreate(Bundle arguments) {}

    public void onStart() {}

    public void onDestroy() {}

    public boolean onException(Object component, Throwable thrown) {
        return false;
    }

    public boolean isProfiling() {
        return false;
    }

    public void start() {
        new Thread(this::onStart, "Instr: " + getClass().getName()).start();
    }

    public Context getContext() {
        return getTargetContext();
    }

    public Context getTargetContext() {
        return ActivityThread.currentActivityThread().context();
    }

    public String getProcessName() {
        return ActivityThread.currentProcessName();
    }

    private static void requireOtherThread() {
        if (Looper.getMainLooper().isCurrentThread()) throw new RuntimeException(
            "This method can not be called from the main application thread"
        );
    }

    public void runOnMainSync(Runnable action) {
        requireOtherThread();
        ConditionVariable done = new ConditionVariable();
        MainLoop.HANDLER.post(() -> {
            try {
                action.run();
            } finally {
                done.open();
            }
        });
        done.block();
    }

    public void waitForIdle(Runnable recipient) {
        Looper.getMainLooper()
            .getQueue()
            .addIdleHandler(() -> {
                if (recipient != null) recipient.run();
                return false;
            });
        MainLoop.HANDLER.post(() -> {}); // A looper becomes idle only after a message.
    }

    public void waitForIdleSync() {
        requireOtherThread();
        ConditionVariable idle = new ConditionVariable();
        waitForIdle(idle::open);
        idle.block();
    }

    public Application newApplication(ClassLoader loader, String className, Context context)
        throws InstantiationException, IllegalAccessException, ClassNotFoundException {
        boolean isPlain = className.equals(Application.class.getName());
        Application application = isPlain
            ? new Application()
            : ActivityThread.get().factory().instantiateApplication(loader, className);
        application.attach(context);
        return application;
    }

    @SuppressWarnings("deprecation")
    public static Application newApplication(Class<?> type, Context context)
        throws InstantiationException, IllegalAccessException, ClassNotFoundException {
        Application application = (Application) type.newInstance();
        application.attach(context);
        return application;
    }

    public void callApplicationOnCreate(Application application) {
        application.onCreate();
    }

    public Activity newActivity(ClassLoader loader, String className, Intent intent)
        throws InstantiationException, IllegalAccessException, ClassNotFoundException {
        return ActivityThread.get().factory().instantiateActivity(loader, className, intent);
    }

    @SuppressWarnings("deprecation")
    public Activity newActivity(
        Class<?> type,
        Context context,
        IBinder token,
        Application application,
        Intent intent,
        ActivityInfo info,
        CharSequence title,
        Activity parent,
        String id,
        Object retained
    ) throws InstantiationException, IllegalAccessException {
        Activity activity = (Activity) type.newInstance();
        activity.attach(context, application, intent, info, title);
        return activity;
    }

    public void callActivityOnCreate(Activity activity, Bundle state) {
        activity.reportRise(callbacks -> callbacks.onActivityPreCreated(activity, state));
        activity.onCreate(state);
        activity.reportFall(callbacks -> callbacks.onActivityPostCreated(activity, state));
    }

    public void callActivityOnRestart(Activity activity) {
        activity.onRestart();
    }

    public void callActivityOnNewIntent(Activity activity, Intent intent) {
        activity.onNewIntent(intent);
    }

    public void callActivityOnStart(Activity activity) {
        activity.reportRise(callbacks -> callbacks.onActivityPreStarted(activity));
        activity.onStart();
        activity.reportFall(callbacks -> callbacks.onActivityPostStarted(activity));
    }

    public void callActivityOnResume(Activity activity) {
        activity.reportRise(callbacks -> callbacks.onActivityPreResumed(activity));
        activity.onResume();
        activity.reportFall(callbacks -> callbacks.onActivityPostResumed(activity));
    }

    public void callActivityOnPause(Activity activity) {
        activity.reportRise(callbacks -> callbacks.onActivityPrePaused(activity));
        activity.onPause();
        activity.reportFall(callbacks -> callbacks.onActivityPostPaused(activity));
    }

    public void callActivityOnStop(Activity activity) {
        activity.reportRise(callbacks -> callbacks.onActivityPreStopped(activity));
        activity.onStop();
        activity.reportFall(callbacks -> callbacks.onActivityPostStopped(activity));
    }

    public void callActivityOnDestroy(Activity activity) {
        activity.reportRise(callbacks -> callbacks.onActivityPreDestroyed(activity));
        activity.onDestroy();
        activity.reportFall(callbacks -> callbacks.onActivityPostDestroyed(activity));
    }

    public void addMonitor(ActivityMonitor monitor) {
        monitors.add(monitor);
    }

    public ActivityMonitor addMonitor(IntentFilter filter, ActivityResult result, boolean block) {
        ActivityMonitor monitor = new ActivityMonitor(filter, result, block);
        addMonitor(monitor);
        return monitor;
    }

    public ActivityMonitor addMonitor(String className, ActivityResult result, boolean block) {
        ActivityMonitor monitor = new ActivityMonitor(className, result, block);
        addMonitor(monitor);
        return monitor;
    }

    public void removeMonitor(ActivityMonitor monitor) {
        monitors.remove(monitor);
    }

    public boolean checkMonitorHit(ActivityMonitor monitor, int minHits) {
        waitForIdleSync();
        return monitor.hits >= minHits && monitors.remove(monitor);
    }

    /** Not in the API. Every start of an activity comes this way. It returns a result only if a monitor has one. */
    public ActivityResult execStartActivity(
        Context who,
        IBinder thread,
        IBinder token,
        Activity caller,
        Intent intent,
        int requestCode,
        Bundle options
    ) {
        for (ActivityMonitor monitor : monitors) {
            ActivityResult answer = monitor.onStartActivity(intent);
            if (answer == null && !monitor.matches(who, intent)) continue;
            monitor.hits++;
            if (answer != null) return answer;
            if (monitor.isBlocking) return requestCode >= 0 ? monitor.result : null;
        }
        Activities.start(intent);
        return null;
    }
}
