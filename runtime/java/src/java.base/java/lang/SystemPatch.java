package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.misc.VM;

@Patch("java.lang.System")
public final class SystemPatch {
    @Shadow public static ModuleLayer bootLayer;
    @Shadow public static String lineSeparator;
    @Shadow private static int allowSecurityManager;
    @Shadow private static final int NEVER = 1;

    // Programs can set these, so the compiler must not take them for constants.
    @Replace static InputStream in;
    @Replace static PrintStream out, err;

    @Shadow
    public static native void initPhase1();

    /** Does the part of initPhase3 that applies. Confinement is the runtime's job, so there is no security manager. */
    public static void finishBoot() {
        allowSecurityManager = NEVER;
        VM.initLevel(3);
        Thread.currentThread().setContextClassLoader(ClassLoader.initSystemClassLoader());
        VM.initLevel(4);
    }

    @Replace
    static void setIn0(InputStream stream) {
        in = stream;
    }

    @Replace
    static void setOut0(PrintStream stream) {
        out = stream;
    }

    @Replace
    static void setErr0(PrintStream stream) {
        err = stream;
    }

    @Replace
    static String mapLibraryName(String name) {
        return "lib".concat(name).concat(".so");
    }
}
