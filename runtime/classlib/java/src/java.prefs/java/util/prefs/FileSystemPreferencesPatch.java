package java.util.prefs;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Posix;
import jdk.internal.dextab.Replace;

@Patch("java.util.prefs.FileSystemPreferences")
final class FileSystemPreferencesPatch {

    /** Returns a handle and an error number. No other program shares the files, so the lock is always free. */
    @Replace
    private static int[] lockFile0(String name, int permission, boolean shared) {
        return new int[] { 1, 0 };
    }

    @Replace
    private static int unlockFile0(int handle) {
        return 0;
    }

    @Replace
    private static int chmod(String name, int permission) {
        return -Posix.change(Posix.CHMOD, Posix.encode(name), null, permission);
    }
}
