package android.os.ext;

import android.os.Build;
import java.util.Map;

/** It is in a module of Android that the table of the API does not list. The device has no extensions. */
public class SdkExtensions {

    public static final int AD_SERVICES = 1_000_000;

    private SdkExtensions() {}

    public static int getExtensionVersion(int extension) {
        if (extension < Build.VERSION_CODES.R) throw new IllegalArgumentException(
            "not a valid extension: " + extension
        );
        return 0;
    }

    public static Map<Integer, Integer> getAllExtensionVersions() {
        return Map.of();
    }
}
