package sun.management;

import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Shows the heap as a whole, with no pools or collectors, and no memory beside it. */
@Patch("sun.management.MemoryImpl")
final class MemoryImplPatch {

    @Replace
    private static MemoryPoolMXBean[] getMemoryPools0() {
        return new MemoryPoolMXBean[0];
    }

    @Replace
    private static MemoryManagerMXBean[] getMemoryManagers0() {
        return new MemoryManagerMXBean[0];
    }

    @Replace
    private MemoryUsage getMemoryUsage0(boolean heap) {
        Runtime runtime = Runtime.getRuntime();
        long total = runtime.totalMemory(),
            used = Math.max(total - runtime.freeMemory(), 0);
        return heap
            ? new MemoryUsage(-1, used, total, Math.max(runtime.maxMemory(), total))
            : new MemoryUsage(-1, 0, 0, -1);
    }
}
