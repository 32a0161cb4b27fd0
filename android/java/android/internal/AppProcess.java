package android.internal;

import java.util.Arrays;

/** The one process that a run is to the framework. */
public final class AppProcess {

    public static final int PID = 4321;
    public static final int UID = 10123;

    private static volatile String name = "app_process";
    private static Thread mainThread;

    private AppProcess() {}

    public static String name() {
        return name;
    }

    public static void setName(String processName) {
        name = processName;
    }

    /** Returns the thread that the run began with, which is the oldest that is no daemon. */
    public static synchronized Thread mainThread() {
        if (mainThread == null) {
            mainThread = Thread.currentThread();
            for (Thread thread : threads()) {
                if (!thread.isDaemon() && thread.getId() < mainThread.getId()) mainThread = thread;
            }
        }
        return mainThread;
    }

    /** Returns the threads that are alive. */
    public static Thread[] threads() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) root = root.getParent();
        Thread[] threads = new Thread[2 * root.activeCount() + 1];
        return Arrays.copyOf(threads, root.enumerate(threads));
    }

    /** Returns a loader that can find the app's classes, where the caller has given none or the framework's own. */
    public static ClassLoader orAppLoader(ClassLoader loader) {
        if (loader != null && loader.getParent() != null) return loader;
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return context != null ? context : ClassLoader.getSystemClassLoader();
    }
}
