package jdk.internal.util;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Lets each run set the properties that the JDK reads once. */
@Patch("jdk.internal.util.StaticProperty")
public final class StaticPropertyPatch {

    @Replace
    private static String JAVA_HOME, USER_HOME, USER_DIR, USER_NAME, JAVA_LIBRARY_PATH, SUN_BOOT_LIBRARY_PATH;

    @Replace
    private static String JDK_SERIAL_FILTER, JDK_SERIAL_FILTER_FACTORY, JAVA_IO_TMPDIR, NATIVE_ENCODING;

    @Replace
    private static String FILE_ENCODING, JAVA_PROPERTIES_DATE, SUN_JNU_ENCODING, JAVA_LOCALE_USE_OLD_ISO_CODES;

    @Replace
    private static String OS_NAME, OS_ARCH, OS_VERSION, USER_LANGUAGE, USER_LANGUAGE_DISPLAY, USER_LANGUAGE_FORMAT;

    @Replace
    private static String USER_SCRIPT, USER_SCRIPT_DISPLAY, USER_SCRIPT_FORMAT, USER_COUNTRY, USER_COUNTRY_DISPLAY;

    @Replace
    private static String USER_COUNTRY_FORMAT, USER_VARIANT, USER_VARIANT_DISPLAY, USER_VARIANT_FORMAT;

    @Replace
    private static String USER_EXTENSIONS, USER_EXTENSIONS_DISPLAY, USER_EXTENSIONS_FORMAT, USER_REGION;

    @Replace(name = "<clinit>", keepAs = "reread")
    static void initialize() {
        reread();
    }

    @Shadow
    public static native void reread();
}
