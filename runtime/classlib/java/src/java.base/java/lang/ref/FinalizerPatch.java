package java.lang.ref;

import jdk.internal.access.SharedSecrets;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** The heap keeps the objects that have finalizers, so no Finalizer is ever made. */
@Patch("java.lang.ref.Finalizer")
final class FinalizerPatch {

    @Replace(name = "<clinit>")
    static void initialize() {}

    static void startThread() {
        Thread thread = new Thread(
            Thread.currentThread().getThreadGroup(),
            () -> {
                while (true) {
                    awaitFinalizable();
                    runFinalization();
                }
            },
            "Finalizer",
            0,
            false
        );
        thread.setDaemon(true);
        thread.start();
    }

    /** Is synchronized so that a caller also waits for the finalizer that the daemon is running. */
    @Replace
    static synchronized void runFinalization() {
        while (finalizeNext()) {}
    }

    private static boolean finalizeNext() {
        Object dead = nextFinalizable();
        if (dead == null) {
            return false;
        }
        try {
            SharedSecrets.getJavaLangAccess().invokeFinalize(dead);
        } catch (Throwable ignored) {
            // The language says to ignore what a finalizer throws.
        }
        return true;
    }

    private static native void awaitFinalizable();

    private static native Object nextFinalizable();
}
