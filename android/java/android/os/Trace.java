package android.os;

/** The system's tracing is never on, so sections and counters are dropped, as they are on a device. */
public final class Trace {

    private Trace() {}

    public static boolean isEnabled() {
        return false;
    }

    public static void beginSection(String name) {}

    public static void endSection() {}

    public static void beginAsyncSection(String name, int cookie) {}

    public static void endAsyncSection(String name, int cookie) {}

    public static void setCounter(String name, long value) {}

    /** Not in the API, but AndroidX finds it by reflection. */
    public static void setAppTracingAllowed(boolean allowed) {}
}
