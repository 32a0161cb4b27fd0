package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.misc.Unsafe;
import jdk.internal.misc.VM;

@Patch("java.lang.System")
public final class SystemPatch {

    // Package layout defines the lock word. A test there holds these to it.
    private static final int LOCK_OFFSET = 4;
    private static final int LOCK_STATE_BITS = 2;
    private static final int LOCK_STATE_MASK = 3;
    private static final int LOCK_HASHED = 1;

    @Shadow
    public static ModuleLayer bootLayer;

    @Shadow
    public static String lineSeparator;

    // Programs can set these, so the compiler must not take them for constants.
    @Replace
    static InputStream in;

    @Replace
    static PrintStream out, err;

    @Shadow
    public static native void initPhase1();

    /** Does the part of initPhase3 that applies. */
    public static void finishBoot() {
        String release = System.getProperty("java.specification.version");
        System.setProperty("java.vm.specification.version", release);
        System.setProperty("java.vm.version", release);
        VM.initLevel(3);
        Thread.currentThread().setContextClassLoader(ClassLoader.initSystemClassLoader());
        VM.initLevel(4);
    }

    /** Reads the hash from the lock word if it is there, which compiled code does without a call. */
    @Replace(keepAs = "makeIdentityHash")
    static int identityHashCode(Object o) {
        if (o == null) {
            return 0;
        }
        int word = Unsafe.getUnsafe().getInt(o, LOCK_OFFSET);
        return (word & LOCK_STATE_MASK) == LOCK_HASHED ? word >>> LOCK_STATE_BITS : makeIdentityHash(o);
    }

    @Shadow
    private static native int makeIdentityHash(Object o);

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
