package sun.management;

import java.util.Arrays;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Tells what the runtime knows of itself. Of the optional kinds of monitoring, it supports CPU times. */
@Patch("sun.management.VMManagementImpl")
final class VMManagementImplPatch {

    @Shadow
    private static boolean currentThreadCpuTimeSupport, otherThreadCpuTimeSupport;

    @Replace
    private static String getVersion0() {
        return "4.0";
    }

    @Replace
    private static void initOptionalSupportFields() {
        currentThreadCpuTimeSupport = true;
        otherThreadCpuTimeSupport = true;
    }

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
        return true;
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
