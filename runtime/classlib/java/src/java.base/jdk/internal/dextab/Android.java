package jdk.internal.dextab;

import java.lang.module.ModuleDescriptor;
import jdk.internal.access.JavaLangAccess;
import jdk.internal.access.SharedSecrets;

/** What the runtime does as Android does. */
public final class Android {

    private static final String INTERNAL = "android.internal";

    private static Module internalModule;

    private Android() {}

    /** Reports whether a package of the boot loader holds the framework's own classes. */
    public static boolean isInternal(String packageName) {
        return packageName.equals(INTERNAL) || packageName.startsWith(INTERNAL + ".");
    }

    /** Returns the module of those. It exports nothing, which closes them to reflection. */
    public static synchronized Module internalModule() {
        if (internalModule == null) {
            JavaLangAccess lang = SharedSecrets.getJavaLangAccess();
            internalModule = lang.defineModule(null, ModuleDescriptor.newModule(INTERNAL).build(), null);
            lang.addReads(internalModule, Object.class.getModule());
            lang.addReadsAllUnnamed(internalModule);
        }
        return internalModule;
    }

    /** Reports whether the platform of this run is Android. While the boot image is made, it is not. */
    public static native boolean isOn();

    /** Returns a class of Android's framework on a JVM, where it is no boot code; or null. */
    static native Class<?> find(String name);
}
