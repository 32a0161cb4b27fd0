package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Of its own process, a program can learn only the CPU time. */
@Patch("java.lang.ProcessHandleImpl$Info")
final class ProcessInfoPatch {

    @Shadow
    long totalTime, startTime;

    @Replace
    private void info0(long pid) {
        startTime = 0; // Not known, as the handle has it too. If they differed, it would be taken for another process.
        totalTime = processCpuTime();
    }

    private static native long processCpuTime();
}
