package jdk.internal.dextab;

/** The library's assets, as Java sees them. */
public final class Library {

    /** The value of java.home. */
    public static final String HOME = "/jdk";

    private Library() {}

    /** Returns the names of the modules, java.base first. */
    static native String[] modules();

    /** Returns a module's packages, as "java.lang": all of them, or those that any code may use. */
    public static native String[] packages(String module, boolean exportedOnly);

    /** Returns the paths of a module's resources. */
    static native String[] list(String module);

    public static native boolean contains(String module, String path);

    /** Returns a resource of a module, or null. */
    public static native byte[] read(String module, String path);
}
