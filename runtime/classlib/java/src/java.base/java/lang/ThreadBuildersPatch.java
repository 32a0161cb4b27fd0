package java.lang;

import java.util.concurrent.Executor;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.ThreadBuilders")
final class ThreadBuildersPatch {

    /** Without continuations the JDK would bind each to a platform thread. See {@link VirtualThreadPatch}. */
    @Replace
    static Thread newVirtualThread(Executor scheduler, String name, int characteristics, Runnable task) {
        return new VirtualThread(scheduler, name, characteristics, task);
    }
}
