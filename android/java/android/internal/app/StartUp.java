package android.internal.app;

import android.app.ActivityThread;
import android.app.Application;
import android.internal.AppProcess;
import android.os.SystemClock;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Starts the app, at most once. This is the way in for the rest of the runtime: main runs an app, and a session of
 * calls comes through jdk.internal.dextab.App.
 */
public final class StartUp {

    private enum State {
        NOT_STARTED,
        STARTING,
        STARTED,
        FAILED
    }

    /** The system property that says when a session starts the app: always, never, or auto, which is on demand. */
    private static final String WHEN = "dextab.start";
    private static final String IN_A_SESSION =
        "Replace the method that fails, or set the property " +
        WHEN +
        "=never, with which a Context is that of an app that has not started.";
    /** How long a run waits for the threads that start-up has left busy. */
    private static final long SETTLING_MILLIS = 10_000;
    private static final long POLL_MILLIS = 10;

    private static final AtomicReference<State> state = new AtomicReference<>(State.NOT_STARTED);
    private static Throwable failure;

    private StartUp() {}

    /** Returns what start-up has thrown, now or earlier, or null. */
    private static Throwable start(boolean runsCode) {
        if (!state.compareAndSet(State.NOT_STARTED, State.STARTING)) return failure;
        try {
            ActivityThread thread = ActivityThread.get();
            if (runsCode) thread.bindApplication();
            else thread.bindPlainApplication();
            state.set(State.STARTED);
        } catch (Throwable thrown) {
            failure = thrown;
            state.set(State.FAILED);
        }
        return failure;
    }

    private static Throwable startForSession() {
        return start(!"never".equals(System.getProperty(WHEN)));
    }

    /** Starts the app for code that may well do without. A failure is printed, once. */
    public static void startIfPossible() {
        if (state.get() != State.NOT_STARTED || startForSession() == null) return;
        System.err.println("dextab: the app failed to start, and goes on half started:");
        failure.printStackTrace();
        System.err.println(IN_A_SESSION);
    }

    /** Returns null until something has begun to start the app. */
    public static Object begun() {
        return state.get() == State.NOT_STARTED ? null : state.get();
    }

    /** Returns the application, once it has started. */
    public static Application application() {
        if (startForSession() != null) throw new IllegalStateException(
            "The app failed to start. " + IN_A_SESSION,
            failure
        );
        return ActivityThread.get().getApplication();
    }

    /** Returns the app's own object of a type, or null if it has none of that kind. */
    public static Object objectOf(Class<?> type) {
        return AppObjects.has(type) ? new AppObjects(application()).of(type) : null;
    }

    /** Is objectOf for the receiver of a method that may not need the app at all. So a failure is only printed. */
    public static Object receiverOf(Class<?> type) {
        if (!AppObjects.has(type)) return null;
        try {
            startIfPossible();
            ActivityThread.get().bindPlainApplication();
            return new AppObjects(ActivityThread.get().getApplication()).of(type);
        } catch (RuntimeException | LinkageError e) {
            System.err.println(
                "dextab: " + type.getName() + " could not be attached to the app, so it has no context: " + e
            );
            return null;
        }
    }

    /** Returns the loader of the app's classes once it has started. A packer will have put its own there. */
    public static ClassLoader classLoader() {
        return application().getClassLoader();
    }

    /** Runs an app. */
    public static void main(String[] args) throws InterruptedException {
        Throwable thrown = start(true);
        if (thrown != null) crash("failed to start", thrown);
        try {
            settle();
        } catch (RuntimeException | Error e) {
            crash("crashed after it had started", e);
        }
        System.err.println(
            "dextab: the app " +
                AppPackage.name() +
                " has started. Showing its activities is not there yet, but you can call the methods of its classes."
        );
        System.exit(0);
    }

    private static void crash(String how, Throwable thrown) {
        thrown.printStackTrace();
        System.err.println(
            "dextab: the app " + how + ". You can still call the methods of its classes, and replace those that fail."
        );
        System.exit(1);
    }

    /** Handles messages until none is due and no other thread has work. */
    private static void settle() throws InterruptedException {
        long deadline = SystemClock.uptimeMillis() + SETTLING_MILLIS;
        MainLoop.handleDue();
        while (isAnotherThreadBusy() && SystemClock.uptimeMillis() < deadline) {
            Thread.sleep(POLL_MILLIS);
            MainLoop.handleDue();
        }
    }

    private static boolean isAnotherThreadBusy() {
        for (Thread thread : AppProcess.threads()) {
            boolean isApps =
                thread != Thread.currentThread() &&
                thread.getThreadGroup() != null &&
                thread.getThreadGroup().getParent() != null;
            if (isApps && thread.getState() == Thread.State.RUNNABLE) return true;
        }
        return false;
    }
}
