package jdk.internal.ref;

import java.lang.ref.Cleaner;
import jdk.internal.access.SharedSecrets;
import jdk.internal.dextab.Daemons;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.misc.InnocuousThread;

@Patch("jdk.internal.ref.CleanerFactory")
public final class CleanerFactoryPatch {

    @Shadow
    private static Cleaner commonCleaner;

    /** Frees the files, mappings and native memory that the program can no longer reach, before it returns. */
    public static void releaseGarbage() {
        System.gc();
        awaitReferenceHandler();
        // The cleaner's own thread may be slow to get its turn. Only the library and arenas have actions in this queue.
        var queue = ((CleanerImplPatch) (Object) CleanerImpl.getCleanerImpl(commonCleaner)).queue;
        for (var garbage = queue.poll(); garbage != null; garbage = queue.poll()) {
            try {
                ((Cleaner.Cleanable) garbage).clean();
            } catch (RuntimeException ignored) {
                // Cleaner is specified to ignore what an action throws.
            }
        }
    }

    /** That thread ends mappings itself, and queues all other references. */
    private static void awaitReferenceHandler() {
        boolean interrupted = false;
        for (boolean busy = true; busy; ) {
            try {
                busy = SharedSecrets.getJavaLangRefAccess().waitForReferenceProcessing();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) Thread.currentThread().interrupt();
    }

    /** Nearly every stream registers with this cleaner, but few runs ever need its thread. */
    @Replace(name = "<clinit>")
    static void initialize() {
        commonCleaner = Cleaner.create(work ->
            new Thread(Thread.currentThread().getThreadGroup(), null, "", 0, false) {
                @Override
                public void start() {
                    Daemons.whenNeeded(() -> {
                        Thread thread = InnocuousThread.newSystemThread("Common-Cleaner", work, MAX_PRIORITY - 2);
                        thread.setDaemon(true);
                        thread.start();
                    });
                }
            }
        );
    }
}
