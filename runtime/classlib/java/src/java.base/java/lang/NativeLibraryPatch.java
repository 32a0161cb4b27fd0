package java.lang;

import java.util.Objects;
import jdk.internal.dextab.Calls;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.Runtime")
final class NativeLibraryPatch {

    @Replace
    void load0(Class<?> caller, String file) {
        loadLibrary0(caller, file);
    }

    @Replace
    void loadLibrary0(Class<?> caller, String name) {
        // The natives of the JDK's own libraries are part of the runtime.
        if (caller.getClassLoader() != null && !Calls.passesOverLibrary(Objects.requireNonNull(name))) {
            throw new UnsatisfiedLinkError("no " + name + " in java.library.path: dextab loads no native libraries");
        }
    }
}
