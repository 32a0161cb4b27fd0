package sun.management;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("sun.management.ThreadImpl")
final class ThreadImplPatch {
    @Replace
    static Thread[] getThreads() {
        return Thread.getAllStackTraces().keySet().toArray(new Thread[0]);
    }
}
