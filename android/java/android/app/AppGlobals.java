package android.app;

/** Not in the API, but libraries reach it by reflection. */
public class AppGlobals {

    public AppGlobals() {}

    public static Application getInitialApplication() {
        return ActivityThread.currentApplication();
    }

    public static String getInitialPackage() {
        return ActivityThread.currentPackageName();
    }
}
