package android.internal;

/** The files that come with the framework. */
public final class Assets {

    private Assets() {}

    /** Returns a file under android/java that is not Java source, by its path there, or null. */
    public static native byte[] read(String path);
}
