package android.os;

import android.internal.AppProcess;
import android.util.Printer;

/** As in an app, the main thread has a looper from the start. A program with a main method may still prepare it. */
public final class Looper {

    private static final ThreadLocal<Looper> current = new ThreadLocal<>();
    private static final Looper main = new Looper(AppProcess.mainThread());

    private final MessageQueue queue = new MessageQueue();
    private final Thread thread;
    private boolean mayQuit;
    private volatile Printer logging;

    private Looper(Thread thread) {
        this.thread = thread;
    }

    public static void prepare() {
        if (current.get() != null) throw new RuntimeException("Only one Looper may be created per thread");
        Looper looper = main.isCurrentThread() ? main : new Looper(Thread.currentThread());
        looper.mayQuit = true;
        current.set(looper);
    }

    public static void prepareMainLooper() {
        if (!main.isCurrentThread()) throw new IllegalStateException("The main Looper has already been prepared.");
        prepare();
        main.mayQuit = false;
    }

    public static Looper getMainLooper() {
        return main;
    }

    public static Looper myLooper() {
        return main.isCurrentThread() ? main : current.get();
    }

    public static MessageQueue myQueue() {
        return myLooper().queue;
    }

    public static void loop() {
        Looper looper = myLooper();
        if (looper == null) throw new RuntimeException("No Looper; Looper.prepare() wasn't called on this thread.");
        while (looper.deliverNext()) {}
    }

    /** Not in the API. Waits for one message and handles it, on the looper's thread. Returns false after quitting. */
    public boolean deliverNext() {
        Message message = queue.next();
        if (message == null) return false;
        Printer log = logging;
        if (log != null) log.println(
            ">>>>> Dispatching to " + message.target + " " + message.callback + ": " + message.what
        );
        message.target.dispatchMessage(message);
        if (log != null) log.println("<<<<< Finished to " + message.target + " " + message.callback);
        message.discard();
        return true;
    }

    public boolean isCurrentThread() {
        return thread == Thread.currentThread();
    }

    public Thread getThread() {
        return thread;
    }

    public MessageQueue getQueue() {
        return queue;
    }

    public void setMessageLogging(Printer printer) {
        logging = printer;
    }

    public void quit() {
        quit(false);
    }

    public void quitSafely() {
        quit(true);
    }

    private void quit(boolean afterThoseDue) {
        if (!mayQuit) throw new IllegalStateException("Main thread not allowed to quit.");
        queue.quit(afterThoseDue);
    }

    public void dump(Printer out, String prefix) {
        out.println(prefix + this);
        queue.dump(out, prefix + "  ");
    }

    @Override
    public String toString() {
        return String.format("Looper (%s, tid %d) {%x}", thread.getName(), thread.getId(), hashCode());
    }
}
