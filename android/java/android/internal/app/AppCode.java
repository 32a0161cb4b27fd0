package android.internal.app;

/** The app's classes. */
public final class AppCode {

    private AppCode() {}

    /** Returns the loader that holds the files of this run. */
    public static ClassLoader loader() {
        return ClassLoader.getSystemClassLoader();
    }

    /** Makes an object with a public constructor that has no parameters. What that throws is not wrapped. */
    @SuppressWarnings("deprecation")
    public static Object instantiate(ClassLoader loader, String className)
        throws InstantiationException, IllegalAccessException, ClassNotFoundException {
        return loader.loadClass(className).newInstance();
    }
}
