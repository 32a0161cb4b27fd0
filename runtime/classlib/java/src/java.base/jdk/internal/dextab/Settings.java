package jdk.internal.dextab;

/** What the launcher has chosen for this run, besides its system properties. */
public final class Settings {

    private Settings() {}

    /** Returns java's flags in their short form, in order: "-ea", "-da:p.C", "-ea:p...". */
    public static native String[] assertionFlags();

    /** Returns the name of the default time zone, or "" if it has none. */
    public static native String timeZone();

    /** Returns how many seconds that zone is now east of UTC. */
    public static native int timeZoneOffset();
}
