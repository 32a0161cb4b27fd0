package android.os;

import android.internal.SimpleCreator;
import java.io.FileDescriptor;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A device with no debugger attached, no other process and no native heap. What would count allocations, or write
 * a trace or a heap dump, is absent.
 */
public final class Debug {

    public static final int SHOW_FULL_DETAIL = 1;
    public static final int TRACE_COUNT_ALLOCS = 1;
    public static final int SHOW_CLASSLOADER = 2;
    public static final int SHOW_INITIALIZED = 4;

    private Debug() {}

    public static boolean isDebuggerConnected() {
        return false;
    }

    public static boolean waitingForDebugger() {
        return false;
    }

    /** Returns at once, as in an app that cannot be debugged. */
    public static void waitForDebugger() {}

    public static void attachJvmtiAgent(String library, String options, ClassLoader loader) throws IOException {
        throw new SecurityException("Can't attach agent, process is not debuggable.");
    }

    public static boolean dumpService(String name, FileDescriptor file, String[] args) {
        return false;
    }

    public static long threadCpuTimeNanos() {
        return SystemClock.currentThreadTimeMillis() * 1_000_000;
    }

    public static long getNativeHeapSize() {
        return 0;
    }

    public static long getNativeHeapAllocatedSize() {
        return 0;
    }

    public static long getNativeHeapFreeSize() {
        return 0;
    }

    /** Returns the kilobytes that the heap takes. */
    public static long getPss() {
        return Runtime.getRuntime().totalMemory() / 1024;
    }

    public static void getMemoryInfo(MemoryInfo info) {
        info.dalvikPss = (int) getPss();
        info.dalvikPrivateDirty = info.dalvikPss;
    }

    public static String getRuntimeStat(String name) {
        return null;
    }

    public static Map<String, String> getRuntimeStats() {
        return new HashMap<>();
    }

    public static int getBinderSentTransactions() {
        return -1;
    }

    public static int getBinderReceivedTransactions() {
        return -1;
    }

    public static int getBinderProxyObjectCount() {
        return 0;
    }

    public static int getBinderDeathObjectCount() {
        return 0;
    }

    // Counting and tracing cannot be started, so the counts stay at zero and there is nothing to stop.

    public static void stopAllocCounting() {}

    public static void stopMethodTracing() {}

    public static void resetAllCounts() {}

    public static int getGlobalAllocCount() {
        return 0;
    }

    public static void resetGlobalAllocCount() {}

    public static int getGlobalAllocSize() {
        return 0;
    }

    public static void resetGlobalAllocSize() {}

    public static int getGlobalFreedCount() {
        return 0;
    }

    public static void resetGlobalFreedCount() {}

    public static int getGlobalFreedSize() {
        return 0;
    }

    public static void resetGlobalFreedSize() {}

    public static int getGlobalClassInitCount() {
        return 0;
    }

    public static void resetGlobalClassInitCount() {}

    public static int getGlobalClassInitTime() {
        return 0;
    }

    public static void resetGlobalClassInitTime() {}

    public static int getGlobalGcInvocationCount() {
        return 0;
    }

    public static void resetGlobalGcInvocationCount() {}

    public static int getThreadAllocCount() {
        return 0;
    }

    public static void resetThreadAllocCount() {}

    public static int getThreadAllocSize() {
        return 0;
    }

    public static void resetThreadAllocSize() {}

    public static int getThreadGcInvocationCount() {
        return 0;
    }

    public static void resetThreadGcInvocationCount() {}

    // Android documents these as doing nothing, or nothing outside its emulator.

    public static void changeDebugPort(int port) {}

    public static void enableEmulatorTraceOutput() {}

    public static void startNativeTracing() {}

    public static void stopNativeTracing() {}

    public static int setAllocationLimit(int limit) {
        return -1;
    }

    public static int setGlobalAllocationLimit(int limit) {
        return -1;
    }

    public static int getGlobalExternalAllocCount() {
        return 0;
    }

    public static int getGlobalExternalAllocSize() {
        return 0;
    }

    public static int getGlobalExternalFreedCount() {
        return 0;
    }

    public static int getGlobalExternalFreedSize() {
        return 0;
    }

    public static int getThreadExternalAllocCount() {
        return 0;
    }

    public static int getThreadExternalAllocSize() {
        return 0;
    }

    public static void resetGlobalExternalAllocCount() {}

    public static void resetGlobalExternalAllocSize() {}

    public static void resetGlobalExternalFreedCount() {}

    public static void resetGlobalExternalFreedSize() {}

    public static void resetThreadExternalAllocCount() {}

    public static void resetThreadExternalAllocSize() {}

    public static class MemoryInfo implements Parcelable {

        public static final Creator<MemoryInfo> CREATOR = new SimpleCreator<>(MemoryInfo::new, MemoryInfo[]::new);

        public int dalvikPss;
        public int dalvikPrivateDirty;
        public int dalvikSharedDirty;
        public int nativePss;
        public int nativePrivateDirty;
        public int nativeSharedDirty;
        public int otherPss;
        public int otherPrivateDirty;
        public int otherSharedDirty;

        public MemoryInfo() {}

        private MemoryInfo(Parcel in) {
            readFromParcel(in);
        }

        public int getTotalPss() {
            return dalvikPss + nativePss + otherPss;
        }

        public int getTotalPrivateDirty() {
            return dalvikPrivateDirty + nativePrivateDirty + otherPrivateDirty;
        }

        public int getTotalSharedDirty() {
            return dalvikSharedDirty + nativeSharedDirty + otherSharedDirty;
        }

        public int getTotalPrivateClean() {
            return 0;
        }

        public int getTotalSharedClean() {
            return 0;
        }

        public int getTotalSwappablePss() {
            return 0;
        }

        public String getMemoryStat(String name) {
            return getMemoryStats().get(name);
        }

        public Map<String, String> getMemoryStats() {
            Map<String, String> stats = new HashMap<>();
            for (String unused : List.of("code", "stack", "graphics", "system", "total-swap"))
                stats.put("summary." + unused, "0");
            stats.put("summary.java-heap", Integer.toString(dalvikPrivateDirty));
            stats.put("summary.native-heap", Integer.toString(nativePrivateDirty));
            stats.put("summary.private-other", Integer.toString(otherPrivateDirty));
            stats.put("summary.total-pss", Integer.toString(getTotalPss()));
            return stats;
        }

        @Override
        public int describeContents() {
            return 0;
        }

        @Override
        public void writeToParcel(Parcel out, int flags) {
            out.writeInt(dalvikPss);
            out.writeInt(dalvikPrivateDirty);
            out.writeInt(dalvikSharedDirty);
            out.writeInt(nativePss);
            out.writeInt(nativePrivateDirty);
            out.writeInt(nativeSharedDirty);
            out.writeInt(otherPss);
            out.writeInt(otherPrivateDirty);
            out.writeInt(otherSharedDirty);
        }

        public void readFromParcel(Parcel in) {
            dalvikPss = in.readInt();
            dalvikPrivateDirty = in.readInt();
            dalvikSharedDirty = in.readInt();
            nativePss = in.readInt();
            nativePrivateDirty = in.readInt();
            nativeSharedDirty = in.readInt();
            otherPss = in.readInt();
            otherPrivateDirty = in.readInt();
            otherSharedDirty = in.readInt();
        }
    }
}
