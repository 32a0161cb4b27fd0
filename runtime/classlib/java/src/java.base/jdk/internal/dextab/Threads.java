package jdk.internal.dextab;

/** The first and last steps of each thread. */
public final class Threads {

    private Threads() {}

    /** Gives the thread that boots the library its groups and its Thread. */
    static void attachMain() {
        // A Thread's constructor asks for the current thread, so the first is attached before it is constructed.
        ThreadPatch main = attach();
        ThreadGroup system = (ThreadGroup) (Object) new ThreadGroupPatch();
        int constructor = Members.findMethod(Thread.class, "<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V");
        Invoker.invokeInt(constructor, main, new Object[] { new ThreadGroup(system, "main"), "main" }, null);
        ThreadPatch.markStarted(main);
    }

    /** The first frame of every platform thread but the main one. */
    static void run() {
        Thread self = Thread.currentThread();
        try {
            countBegin();
            self.run();
        } catch (Throwable uncaught) {
            dispatch(uncaught);
        } finally {
            end();
        }
    }

    /** The first frame of a virtual thread. Its task sees to uncaught exceptions. */
    static void runVirtual() {
        VirtualThreadPatch self = (VirtualThreadPatch) (Object) Thread.currentThread();
        try {
            VirtualThreadPatch.begin(self).run();
        } catch (Throwable ignored) {
            // It came from the handler of an uncaught exception, and Java ignores those.
        } finally {
            VirtualThreadPatch.end(self);
        }
    }

    /** Hands an exception that ends the current thread to its handler. */
    static void dispatch(Throwable uncaught) {
        Thread self = Thread.currentThread();
        try {
            ((ThreadPatch) (Object) self).dispatchUncaughtException(uncaught);
        } catch (Throwable second) {
            System.err.println(
                "\nException: " +
                    second.getClass().getName() +
                    " thrown from the UncaughtExceptionHandler in thread \"" +
                    self.getName() +
                    "\""
            );
        }
    }

    /** Ends the main thread, as far as the program can see, and waits for all others that are not daemons. */
    static void finishMain() {
        end();
        awaitOthers();
    }

    private static void end() {
        ThreadPatch self = (ThreadPatch) (Object) Thread.currentThread();
        try {
            countEnd();
            self.exit();
        } finally {
            synchronized (self) {
                self.eetop = 0;
                self.notifyAll();
            }
        }
    }

    /** Makes a blank Thread, which stands for the running thread. */
    private static native ThreadPatch attach();

    private static native void awaitOthers();

    // These serve virtual threads. Being here, they do not show in stack traces.

    public static native void launchVirtual(Thread thread);

    /** Blocks until the current thread has its permit to go on, or the time has passed if it is not zero. */
    public static native void awaitPermit(long nanos);

    /** Makes a blocked thread look again at what it waits for. */
    public static native void wake(Thread thread);

    public static native void giveWay();

    // These keep the counts of threads for java.lang.management.

    private static native void countBegin();

    private static native void countEnd();
}
