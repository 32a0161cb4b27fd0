package java.io;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;

@Patch("java.io.File$TempDirectory")
final class TempDirectoryHooks {

    /** Android sets the property to the app's cache folder once the library is running. */
    @Hook
    static File location() {
        return Android.isOn() ? new File(System.getProperty("java.io.tmpdir", ".")) : location();
    }
}
