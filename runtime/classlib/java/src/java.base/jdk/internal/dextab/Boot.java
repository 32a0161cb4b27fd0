package jdk.internal.dextab;

import java.lang.ref.ReferencePatch;
import java.lang.reflect.Modifier;
import java.util.LocalePatch;
import jdk.internal.loader.ClassLoaders;
import jdk.internal.misc.Unsafe;
import jdk.internal.util.StaticPropertyPatch;

/**
 * Starts and ends the Java side of a run.
 *
 * <p>What {@link #boot} leaves in the heap is saved as the boot image, so it must read no clock,
 * entropy or file, and start no thread.
 */
public final class Boot {

    private static final String MAIN_DESCRIPTOR = "([Ljava/lang/String;)V";
    private static int status;

    private Boot() {}

    static void boot() {
        Threads.attachMain();
        // Reflection expects this to have published its hooks before any of it runs.
        Unsafe.getUnsafe().ensureClassInitialized(java.lang.reflect.Method.class);
        SystemPatch.initPhase1();
        ReferencePatch.prepare();
        BootModules.define();
        SystemPatch.finishBoot();
        Preload.run();
    }

    /** Does what differs between runs. Properties holds names and values in turn. */
    static void start(String[] properties) {
        for (int i = 0; i < properties.length; i += 2) {
            System.setProperty(properties[i], properties[i + 1]);
            if (properties[i].startsWith("user.")) {
                LocalePatch.rereadDefault();
            }
        }
        SystemPatch.lineSeparator = System.getProperty("line.separator");
        StaticPropertyPatch.reread();
        ReferencePatch.startHandler();
    }

    static void main(String mainClass, String[] args, String[] properties) {
        start(properties);
        System.setProperty("sun.java.command", args.length == 0 ? mainClass : mainClass + " " + String.join(" ", args));
        status = 1;
        int main = findMain(mainClass.replace('/', '.'));
        if (main == 0) {
            return;
        }
        try {
            Unsafe.getUnsafe().ensureClassInitialized(
                Class.forName(mainClass.replace('/', '.'), false, ClassLoaders.appClassLoader())
            );
            Invoker.invokeInt(main, null, new Object[] { args }, null);
            status = 0;
        } catch (Throwable uncaught) {
            Threads.dispatch(uncaught);
        }
    }

    /** Runs the shutdown hooks, once the last thread that is not a daemon has ended, and ends the run. */
    static void shutdown() {
        ShutdownPatch.shutdown();
        ShutdownPatch.halt0(status);
    }

    /** Returns the main method, or says why there is none and returns zero. It loads no type that another method names. */
    private static int findMain(String name) {
        Class<?> mainClass;
        try {
            mainClass = Definitions.loadFromApplication(name);
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            return refuse("Could not find or load main class " + name + "\nCaused by: " + e);
        } catch (LinkageError e) {
            return refuse("LinkageError occurred while loading main class " + name + "\n\t" + e);
        }
        String advice =
            " in class " + name + ", please define the main method as:\n   public static void main(String[] args)";
        for (Class<?> c = mainClass; c != null; c = c.getSuperclass()) {
            int main = Members.findMethod(c, "main", MAIN_DESCRIPTOR);
            if (main != 0 && Modifier.isPublic(Members.methodFlags(main))) {
                return Modifier.isStatic(Members.methodFlags(main))
                    ? main
                    : refuse("Main method is not static" + advice);
            }
        }
        return refuse("Main method not found" + advice);
    }

    private static int refuse(String reason) {
        System.err.println("Error: " + reason);
        return 0;
    }
}
