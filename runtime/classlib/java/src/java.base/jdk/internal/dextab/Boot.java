package jdk.internal.dextab;

import java.lang.ref.ReferencePatch;
import java.util.LocalePatch;
import jdk.internal.misc.Unsafe;
import jdk.internal.util.StaticPropertyPatch;

/**
 * Starts and ends the Java side of a run.
 *
 * <p>What {@link #boot} leaves in the heap is saved as the boot image, so it must read no clock,
 * entropy or file, and start no thread.
 */
public final class Boot {

    private static int status;

    private Boot() {}

    static void boot() {
        Threads.attachMain();
        // Reflection expects this to have published its hooks before any of it runs.
        Unsafe.getUnsafe().ensureClassInitialized(java.lang.reflect.Method.class);
        ReferencePatch.prepare();
        SystemPatch.initPhase1();
        BootModules.define();
        SystemPatch.finishBoot();
        Preload.run();
    }

    /** Does what differs between runs. Properties holds names and values in turn. */
    static void start(String[] properties) {
        boolean describesUser = false;
        for (int i = 0; i < properties.length; i += 2) {
            System.setProperty(properties[i], properties[i + 1]);
            describesUser |= properties[i].startsWith("user.");
        }
        SystemPatch.lineSeparator = System.getProperty("line.separator");
        StaticPropertyPatch.reread();
        if (describesUser) {
            LocalePatch.rereadDefault();
        }
        Android.start();
        ReferencePatch.startHandler(Thread.currentThread().getThreadGroup().getParent());
    }

    static void main(String mainClass, String[] args, String[] properties) {
        start(properties);
        System.setProperty("sun.java.command", args.length == 0 ? mainClass : mainClass + " " + String.join(" ", args));
        status = 1;
        try {
            new Launcher(mainClass.replace('/', '.')).launch(args);
            status = 0;
        } catch (Launcher.Refusal refusal) {
            System.err.println("Error: " + refusal.getMessage());
        } catch (Throwable uncaught) {
            Threads.dispatch(uncaught);
        }
    }

    /** Runs the shutdown hooks, once the last thread that is not a daemon has ended, and ends the run. */
    static void shutdown() {
        ShutdownPatch.shutdown();
        ShutdownPatch.halt0(status);
    }
}
