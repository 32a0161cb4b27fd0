package sun.management;

import java.util.Arrays;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Tells what the runtime knows of itself. Of the optional kinds of monitoring, it supports none. */
@Patch("sun.management.VMManagementImpl")
final class VMManagementImplPatch {

    @Replace
    private static String getVersion0() {
        return "4.0";
    }

    @Replace
    private static void initOptionalSupportFields() {}

    @Replace
    private int getProcessId() {
        return (int) ProcessHandle.current().pid();
    }

    @Replace
    public String[] getVmArguments0() {
        return new String[0];
    }

    @Replace
    public long getStartupTime() {
        return System.currentTimeMillis() - getUptime0();
    }

    @Replace
    public int getAvailableProcessors() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Replace
    public int getDaemonThreadCount() {
        return (int) Arrays.stream(ThreadImplPatch.getThreads()).filter(Thread::isDaemon).count();
    }

    @Replace
    public boolean isThreadCpuTimeEnabled() {
        return false;
    }

    @Replace
    public boolean isThreadAllocatedMemoryEnabled() {
        return false;
    }

    @Replace
    public boolean isThreadContentionMonitoringEnabled() {
        return false;
    }

    /** The monotonic clock starts with the run. */
    @Replace
    private long getUptime0() {
        return System.nanoTime() / 1_000_000;
    }
}
