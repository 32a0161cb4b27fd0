package jdk.internal.dextab;

import java.util.ArrayList;
import java.util.List;

/**
 * The threads that serve references: the finalizer and the common cleaner. They have nothing to do
 * until a collection finds a dead referent, so they start only then.
 */
public final class Daemons {

    private static List<Runnable> waiting = new ArrayList<>();

    private Daemons() {}

    /** Runs an action that starts a daemon, once it is needed. */
    public static synchronized void whenNeeded(Runnable start) {
        if (waiting == null) {
            start.run();
        } else {
            waiting.add(start);
        }
    }

    public static synchronized boolean started() {
        return waiting == null;
    }

    public static synchronized void start() {
        while (!waiting.isEmpty()) {
            waiting.remove(0).run();
        }
        waiting = null;
    }
}
