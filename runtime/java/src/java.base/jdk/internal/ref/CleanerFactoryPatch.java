package jdk.internal.ref;

import java.lang.ref.Cleaner;
import jdk.internal.dextab.Daemons;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.misc.InnocuousThread;

@Patch("jdk.internal.ref.CleanerFactory")
final class CleanerFactoryPatch {
    @Shadow private static Cleaner commonCleaner;

    /** Nearly every stream registers with this cleaner, but few runs ever need its thread. */
    @Replace(name = "<clinit>")
    static void initialize() {
        commonCleaner = Cleaner.create(work -> new Thread(Thread.currentThread().getThreadGroup(), null, "", 0, false) {
            @Override
            public void start() {
                Daemons.whenNeeded(() -> {
                    Thread thread = InnocuousThread.newSystemThread("Common-Cleaner", work, MAX_PRIORITY - 2);
                    thread.setDaemon(true);
                    thread.start();
                });
            }
        });
    }
}
