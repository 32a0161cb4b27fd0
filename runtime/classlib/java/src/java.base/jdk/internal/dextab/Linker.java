package jdk.internal.dextab;

import java.util.ArrayList;
import java.util.List;

/**
 * The class linker's Java half: the steps that run Java and then need its outcome.
 *
 * <p>It initialises every other class, so it has no static initialiser of its own.
 */
final class Linker {

    /** The calls of loadClass that are under way, in all threads. */
    private static List<Object> loading;

    private Linker() {}

    static void initialize(Class<?> c) {
        if (!begin(c)) {
            return;
        }
        boolean succeeded = false;
        try {
            initializeSupertypes(c);
            try {
                runInitializer(c);
            } catch (Error e) {
                throw e;
            } catch (Throwable e) {
                throw new ExceptionInInitializerError(e);
            }
            succeeded = true;
        } finally {
            finish(c, succeeded);
        }
    }

    /** Asks a loader for a class that code of its classes names, and records the answer. */
    static void load(ClassLoader loader, String name) {
        String internalName = name.replace('.', '/');
        Object call = List.of(Thread.currentThread().threadId(), identify(loader), name);
        synchronized (Linker.class) {
            if (loading == null) {
                loading = new ArrayList<>();
            }
            if (loading.contains(call)) {
                throw new ClassCircularityError(internalName);
            }
            loading.add(call);
        }
        try {
            Class<?> c = loader.loadClass(name);
            if (c == null || !c.getName().equals(name)) {
                throw new NoClassDefFoundError(internalName);
            }
            record(loader, c);
        } catch (ClassNotFoundException e) {
            Class<?> standIn = Android.find(name);
            if (standIn == null) {
                throw (Error) new NoClassDefFoundError(internalName).initCause(e);
            }
            record(loader, standIn);
        } finally {
            synchronized (Linker.class) {
                loading.remove(call);
            }
        }
    }

    /** Is load for the verifier, to which a class that cannot be had is no error. */
    static void probe(ClassLoader loader, String name) {
        try {
            load(loader, name);
        } catch (LinkageError e) {
            recordMissing(loader, name);
        }
    }

    /** Waits for any other thread that is initialising the class, and reports whether it is now this thread's job. */
    private static native boolean begin(Class<?> c);

    private static native void initializeSupertypes(Class<?> c);

    private static native void runInitializer(Class<?> c);

    private static native void finish(Class<?> c, boolean succeeded);

    /** Returns a number for a loader, whose own equals method is not to be trusted. */
    private static native int identify(ClassLoader loader);

    private static native void record(ClassLoader loader, Class<?> c);

    private static native void recordMissing(ClassLoader loader, String name);
}
