package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.ClassLoader")
public final class ClassLoaderHooks {

    /** The system class loader. */
    @Shadow
    public static ClassLoader scl;

    public static ClassLoader newBootClassLoader() {
        return new BootClassLoader();
    }
}
