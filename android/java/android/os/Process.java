package android.os;

import android.internal.AppProcess;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

public class Process {

    public static final int THREAD_PRIORITY_URGENT_AUDIO = -19;
    public static final int THREAD_PRIORITY_AUDIO = -16;
    public static final int THREAD_PRIORITY_VIDEO = -10;
    public static final int THREAD_PRIORITY_URGENT_DISPLAY = -8;
    public static final int THREAD_PRIORITY_DISPLAY = -4;
    public static final int THREAD_PRIORITY_FOREGROUND = -2;
    public static final int INVALID_UID = -1;
    public static final int THREAD_PRIORITY_MORE_FAVORABLE = -1;
    public static final int ROOT_UID = 0;
    public static final int THREAD_PRIORITY_DEFAULT = 0;
    public static final int THREAD_PRIORITY_LESS_FAVORABLE = 1;
    public static final int SIGNAL_QUIT = 3;
    public static final int SIGNAL_KILL = 9;
    public static final int SIGNAL_USR1 = 10;
    public static final int THREAD_PRIORITY_BACKGROUND = 10;
    public static final int THREAD_PRIORITY_LOWEST = 19;
    public static final int SYSTEM_UID = 1000;
    public static final int PHONE_UID = 1001;
    public static final int BLUETOOTH_UID = 1002;
    public static final int WIFI_UID = 1010;
    public static final int SHELL_UID = 2000;
    public static final int FIRST_APPLICATION_UID = 10000;
    public static final int LAST_APPLICATION_UID = 19999;

    private static final int HIGHEST_PRIORITY = -20;
    private static final long START_MILLIS = SystemClock.uptimeMillis();
    private static final Map<String, Integer> USERS = Map.of(
        "root",
        ROOT_UID,
        "system",
        SYSTEM_UID,
        "radio",
        PHONE_UID,
        "bluetooth",
        BLUETOOTH_UID,
        "wifi",
        WIFI_UID,
        "shell",
        SHELL_UID,
        "cache",
        2001
    );
    /** They are remembered, but do not bear on the scheduler. */
    private static final Map<Thread, Integer> priorities = Collections.synchronizedMap(new WeakHashMap<>());

    public Process() {}

    public static final int myPid() {
        return AppProcess.PID;
    }

    public static final int myUid() {
        return AppProcess.UID;
    }

    public static final int myTid() {
        return tidOf(Thread.currentThread());
    }

    private static int tidOf(Thread thread) {
        return thread == AppProcess.mainThread() ? myPid() : myPid() + (int) thread.getId();
    }

    public static String myProcessName() {
        return AppProcess.name();
    }

    public static UserHandle myUserHandle() {
        return UserHandle.getUserHandleForUid(myUid());
    }

    public static final boolean is64Bit() {
        return Build.CPU_ABI.contains("64");
    }

    public static final boolean isIsolated() {
        return false;
    }

    public static final boolean isSdkSandbox() {
        return false;
    }

    public static final boolean supportsProcesses() {
        return true;
    }

    public static final boolean isIsolatedUid(int uid) {
        final int firstIsolated = 90_000;
        return uid % UserHandle.UIDS_PER_USER >= firstIsolated;
    }

    public static boolean isApplicationUid(int uid) {
        int app = uid % UserHandle.UIDS_PER_USER;
        return app >= FIRST_APPLICATION_UID && app <= LAST_APPLICATION_UID;
    }

    public static final int getUidForName(String name) {
        return name.matches("[0-9]{1,9}") ? Integer.parseInt(name) : USERS.getOrDefault(name, INVALID_UID);
    }

    public static final int getGidForName(String name) {
        return getUidForName(name);
    }

    public static final int[] getExclusiveCores() {
        return new int[0];
    }

    public static final long getElapsedCpuTime() {
        return SystemClock.uptimeMillis() - START_MILLIS;
    }

    public static long getStartUptimeMillis() {
        return START_MILLIS;
    }

    public static long getStartElapsedRealtime() {
        return START_MILLIS;
    }

    public static long getStartRequestedUptimeMillis() {
        return START_MILLIS;
    }

    public static long getStartRequestedElapsedRealtime() {
        return START_MILLIS;
    }

    public static final int getThreadPriority(int tid) {
        return priorities.getOrDefault(threadOf(tid), THREAD_PRIORITY_DEFAULT);
    }

    public static final void setThreadPriority(int priority) {
        setThreadPriority(0, priority);
    }

    public static final void setThreadPriority(int tid, int priority) {
        priorities.put(threadOf(tid), Math.max(HIGHEST_PRIORITY, Math.min(priority, THREAD_PRIORITY_LOWEST)));
    }

    private static Thread threadOf(int tid) {
        if (tid == 0) return Thread.currentThread();
        for (Thread thread : AppProcess.threads()) {
            if (tidOf(thread) == tid) return thread;
        }
        throw new IllegalArgumentException("Given thread " + tid + " does not exist");
    }

    public static final void killProcess(int pid) {
        sendSignal(pid, SIGNAL_KILL);
    }

    /** There is no other process to signal. This one ends with the status that a shell would report. */
    public static final void sendSignal(int pid, int signal) {
        boolean isHandled = signal == 0 || signal == SIGNAL_QUIT || signal == SIGNAL_USR1;
        if (pid == myPid() && !isHandled) Runtime.getRuntime().halt(128 + signal);
    }
}
