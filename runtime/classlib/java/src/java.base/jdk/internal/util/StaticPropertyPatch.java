package jdk.internal.util;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Lets each run set the properties that the JDK reads once. */
@Patch("jdk.internal.util.StaticProperty")
public final class StaticPropertyPatch {

    @Replace
    private static String JAVA_HOME, USER_HOME, USER_DIR, USER_NAME, JAVA_IO_TMPDIR, JAVA_LIBRARY_PATH, SUN_BOOT_LIBRARY_PATH, JDK_SERIAL_FILTER, JDK_SERIAL_FILTER_FACTORY, NATIVE_ENCODING;

    @Replace(name = "<clinit>", keepAs = "reread")
    static void initialize() {
        reread();
    }

    @Shadow
    public static native void reread();
}
