package android.internal.app;

import android.os.Handler;
import android.os.Looper;
import android.os.MessageQueue;
import java.util.concurrent.Executor;

/** The main thread's looper, as the parts of the framework use it that Android keeps in its system process. */
public final class MainLoop {

    public static final Handler HANDLER = new Handler(Looper.getMainLooper());
    public static final Executor EXECUTOR = HANDLER::post;
    /** Messages may post further ones without end, as an animation does. This many generations are followed. */
    private static final int MAX_GENERATIONS = 100;

    private MainLoop() {}

    public static Handler orMain(Handler handler) {
        return handler != null ? handler : HANDLER;
    }

    /** Handles the messages that are due, and those that they post, on the main thread. It does not wait. */
    public static void handleDue() {
        Looper looper = Looper.getMainLooper();
        MessageQueue queue = looper.getQueue();
        for (int generation = 0; generation < MAX_GENERATIONS; generation++) {
            if (queue.dispatchDescriptorEvents() && queue.isIdle()) continue;
            if (queue.isIdle()) queue.runIdleHandlers();
            if (queue.isIdle()) return;
            Marker marker = new Marker();
            boolean isRunning = Handler.createAsync(looper).post(marker);
            while (isRunning && !marker.isReached) isRunning = looper.deliverNext();
        }
    }

    /** Is handleDue for a session, which outlives a message that would crash an app. */
    public static void handleDueInSession() {
        try {
            handleDue();
        } catch (RuntimeException | Error e) {
            System.err.println("dextab: a message on the main thread has failed, which would crash the app:");
            e.printStackTrace();
        }
    }

    private static final class Marker implements Runnable {

        boolean isReached;

        @Override
        public void run() {
            isReached = true;
        }
    }
}
