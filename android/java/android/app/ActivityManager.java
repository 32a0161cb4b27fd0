package android.app;

import android.content.ComponentName;
import android.content.pm.ConfigurationInfo;
import android.content.res.Configuration;
import android.graphics.Bitmap;
import android.internal.SimpleCreator;
import android.internal.app.AppFiles;
import android.internal.app.AppPackage;
import android.internal.app.Fields;
import android.internal.app.Permissions;
import android.internal.app.Screen;
import android.internal.app.Services;
import android.internal.storage.DataFolders;
import android.os.Parcel;
import android.os.Parcelable;
import android.os.Process;
import java.util.ArrayList;
import java.util.List;

/** The app's process is the only one, and has no past. What concerns tasks finds none. */
public class ActivityManager {

    public static final String ACTION_REPORT_HEAP_LIMIT = "android.app.action.REPORT_HEAP_LIMIT";
    public static final String META_HOME_ALTERNATE = "android.app.home.alternate";
    public static final int LOCK_TASK_MODE_NONE = 0;
    public static final int LOCK_TASK_MODE_LOCKED = 1;
    public static final int MOVE_TASK_WITH_HOME = 1;
    public static final int RECENT_WITH_EXCLUDED = 1;
    public static final int LOCK_TASK_MODE_PINNED = 2;
    public static final int MOVE_TASK_NO_USER_ACTION = 2;
    public static final int RECENT_IGNORE_UNAVAILABLE = 2;

    public static class MemoryInfo implements Parcelable {

        public long advertisedMem;
        public long totalMem;
        public long availMem;
        public long threshold;
        public boolean lowMemory;

        public MemoryInfo() {}

        public void readFromParcel(Parcel in) {
            Fields.read(MemoryInfo.class, this, in);
        }

        private MemoryInfo(Parcel in) {
            Fields.read(MemoryInfo.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(MemoryInfo.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<MemoryInfo> CREATOR = new SimpleCreator<>(
            MemoryInfo::new,
            MemoryInfo[]::new
        );
    }

    public static class RunningAppProcessInfo implements Parcelable {

        public static final int REASON_UNKNOWN = 0;
        public static final int REASON_PROVIDER_IN_USE = 1;
        public static final int REASON_SERVICE_IN_USE = 2;
        public static final int IMPORTANCE_FOREGROUND = 100;
        public static final int IMPORTANCE_FOREGROUND_SERVICE = 125;
        public static final int IMPORTANCE_PERCEPTIBLE_PRE_26 = 130;
        public static final int IMPORTANCE_TOP_SLEEPING_PRE_28 = 150;
        public static final int IMPORTANCE_VISIBLE = 200;
        public static final int IMPORTANCE_PERCEPTIBLE = 230;
        public static final int IMPORTANCE_SERVICE = 300;
        public static final int IMPORTANCE_TOP_SLEEPING = 325;
        public static final int IMPORTANCE_CANT_SAVE_STATE = 350;
        public static final int IMPORTANCE_BACKGROUND = 400;
        public static final int IMPORTANCE_CACHED = 400;
        public static final int IMPORTANCE_EMPTY = 500;
        public static final int IMPORTANCE_GONE = 1000;

        public String processName;
        public int pid;
        public int uid;
        public String[] pkgList;
        public int lastTrimLevel;
        public int importance = IMPORTANCE_FOREGROUND;
        public int lru;
        public int importanceReasonCode;
        public int importanceReasonPid;
        public ComponentName importanceReasonComponent;

        public RunningAppProcessInfo() {}

        public RunningAppProcessInfo(String processName, int pid, String[] packages) {
            this.processName = processName;
            this.pid = pid;
            pkgList = packages;
        }

        public void readFromParcel(Parcel in) {
            Fields.read(RunningAppProcessInfo.class, this, in);
        }

        private RunningAppProcessInfo(Parcel in) {
            Fields.read(RunningAppProcessInfo.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(RunningAppProcessInfo.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<RunningAppProcessInfo> CREATOR = new SimpleCreator<>(
            RunningAppProcessInfo::new,
            RunningAppProcessInfo[]::new
        );
    }

    public static class RunningServiceInfo implements Parcelable {

        public ComponentName service;
        public int pid;
        public int uid;
        public String process;
        public boolean foreground;
        public boolean started;
        public long activeSince;
        public long lastActivityTime;
        public long restarting;
        public int clientCount;
        public int crashCount;
        public int flags;
        public String clientPackage;
        public int clientLabel;

        public RunningServiceInfo() {}

        public void readFromParcel(Parcel in) {
            Fields.read(RunningServiceInfo.class, this, in);
        }

        private RunningServiceInfo(Parcel in) {
            Fields.read(RunningServiceInfo.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(RunningServiceInfo.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<RunningServiceInfo> CREATOR = new SimpleCreator<>(
            RunningServiceInfo::new,
            RunningServiceInfo[]::new
        );
    }

    public static class RunningTaskInfo extends TaskInfo implements Parcelable {

        public int id;
        public int numRunning;
        public CharSequence description;
        public Bitmap thumbnail;

        public RunningTaskInfo() {}

        private RunningTaskInfo(Parcel in) {
            readFromParcel(in);
        }

        public void readFromParcel(Parcel in) {
            Fields.read(TaskInfo.class, this, in);
            Fields.read(RunningTaskInfo.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(TaskInfo.class, this, out);
            Fields.write(RunningTaskInfo.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<RunningTaskInfo> CREATOR = new SimpleCreator<>(
            RunningTaskInfo::new,
            RunningTaskInfo[]::new
        );
    }

    public static class RecentTaskInfo extends TaskInfo implements Parcelable {

        public int id;
        public int persistentId;
        public int affiliatedTaskId;
        public CharSequence description;

        public RecentTaskInfo() {}

        private RecentTaskInfo(Parcel in) {
            readFromParcel(in);
        }

        public void readFromParcel(Parcel in) {
            Fields.read(TaskInfo.class, this, in);
            Fields.read(RecentTaskInfo.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(TaskInfo.class, this, out);
            Fields.write(RecentTaskInfo.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<RecentTaskInfo> CREATOR = new SimpleCreator<>(
            RecentTaskInfo::new,
            RecentTaskInfo[]::new
        );
    }

    /** There is none yet, so its methods are absent. */
    public static class AppTask {

        private AppTask() {}
    }

    public static class ProcessErrorStateInfo implements Parcelable {

        public int condition;
        public String processName;
        public int pid;
        public int uid;
        public String tag;
        public String shortMsg;
        public String longMsg;
        public String stackTrace;
        public byte[] crashData;

        public ProcessErrorStateInfo() {}

        public void readFromParcel(Parcel in) {
            Fields.read(ProcessErrorStateInfo.class, this, in);
        }

        private ProcessErrorStateInfo(Parcel in) {
            Fields.read(ProcessErrorStateInfo.class, this, in);
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            Fields.write(ProcessErrorStateInfo.class, this, out);
        }

        @Override
        public int describeContents() {
            return 0;
        }

        public static final Parcelable.Creator<ProcessErrorStateInfo> CREATOR = new SimpleCreator<>(
            ProcessErrorStateInfo::new,
            ProcessErrorStateInfo[]::new
        );
    }

    private static final int LAUNCHER_ICON_DP = 48;
    /** The most megabytes that a phone offers an app's heap. */
    private static final int MEMORY_CLASS = 256;
    private static final int LARGE_MEMORY_CLASS = 512;

    private ActivityManager() {}

    private static int heapMegabytes() {
        return (int) (Runtime.getRuntime().maxMemory() >> 20);
    }

    public int getMemoryClass() {
        return Math.min(heapMegabytes(), MEMORY_CLASS);
    }

    public int getLargeMemoryClass() {
        return Math.min(heapMegabytes(), LARGE_MEMORY_CLASS);
    }

    public void getMemoryInfo(MemoryInfo out) {
        Runtime runtime = Runtime.getRuntime();
        out.totalMem = runtime.maxMemory();
        out.advertisedMem = out.totalMem;
        out.availMem = out.totalMem - runtime.totalMemory() + runtime.freeMemory();
        out.threshold = out.totalMem / 16;
        out.lowMemory = out.availMem < out.threshold;
    }

    public static void getMyMemoryState(RunningAppProcessInfo out) {
        out.pid = Process.myPid();
        out.uid = Process.myUid();
        out.processName = Application.getProcessName();
        out.importance = RunningAppProcessInfo.IMPORTANCE_FOREGROUND;
    }

    public List<RunningAppProcessInfo> getRunningAppProcesses() {
        RunningAppProcessInfo own = new RunningAppProcessInfo();
        getMyMemoryState(own);
        own.pkgList = new String[] { AppPackage.name() };
        return new ArrayList<>(List.of(own));
    }

    public List<RunningServiceInfo> getRunningServices(int most) throws SecurityException {
        List<RunningServiceInfo> all = Services.describe();
        return new ArrayList<>(all.subList(0, Math.max(0, Math.min(most, all.size()))));
    }

    public PendingIntent getRunningServiceControlPanel(ComponentName service) {
        return null;
    }

    public List<ProcessErrorStateInfo> getProcessesInErrorState() {
        return null;
    }

    public List<ApplicationExitInfo> getHistoricalProcessExitReasons(String packageName, int pid, int most) {
        return new ArrayList<>();
    }

    public List<AppTask> getAppTasks() {
        return new ArrayList<>();
    }

    public List<RunningTaskInfo> getRunningTasks(int most) {
        return new ArrayList<>();
    }

    public List<RecentTaskInfo> getRecentTasks(int most, int flags) {
        return new ArrayList<>();
    }

    public ConfigurationInfo getDeviceConfigurationInfo() {
        return configurationInfo();
    }

    private static ConfigurationInfo configurationInfo() {
        Configuration device = Screen.configuration();
        ConfigurationInfo info = new ConfigurationInfo();
        info.reqTouchScreen = device.touchscreen;
        info.reqKeyboardType = device.keyboard;
        info.reqNavigation = device.navigation;
        return info;
    }

    public int getLauncherLargeIconDensity() {
        return Screen.DENSITY_DPI;
    }

    public int getLauncherLargeIconSize() {
        return Math.round(LAUNCHER_ICON_DP * Screen.metrics().density);
    }

    public int getLockTaskModeState() {
        return LOCK_TASK_MODE_NONE;
    }

    public boolean isLowRamDevice() {
        return false;
    }

    public boolean isBackgroundRestricted() {
        return false;
    }

    public boolean isInLockTaskMode() {
        return false;
    }

    public static boolean isUserAMonkey() {
        return false;
    }

    public static boolean isRunningInTestHarness() {
        return false;
    }

    public static boolean isRunningInUserTestHarness() {
        return false;
    }

    public static boolean isLowMemoryKillReportSupported() {
        return false;
    }

    public void killBackgroundProcesses(String packageName) {
        Permissions.require("KILL_BACKGROUND_PROCESSES");
    }

    /** It is for the report of how this process ended, which no later one gets. */
    public void setProcessStateSummary(byte[] state) {}

    /** As on a device, this ends the process. */
    public boolean clearApplicationUserData() {
        String name = AppPackage.name();
        AppFiles.empty(DataFolders.internal(name));
        AppFiles.empty(DataFolders.deviceProtected(name));
        AppFiles.empty(DataFolders.external("data", name));
        Process.killProcess(Process.myPid());
        return true;
    }
}
