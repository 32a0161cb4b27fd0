package android.util;

public class DebugUtils {

    private DebugUtils() {}

    /** An object is selected by an environment variable that an app does not have. */
    public static boolean isObjectSelected(Object object) {
        return false;
    }
}
