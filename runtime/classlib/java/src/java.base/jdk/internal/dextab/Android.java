package jdk.internal.dextab;

import java.lang.module.ModuleDescriptor;
import jdk.internal.access.JavaLangAccess;
import jdk.internal.access.SharedSecrets;
import jdk.internal.libcore.Loaders;

/** What the runtime does as Android does. */
public final class Android {

    private static final String INTERNAL = "android.internal";

    private static Module internalModule;

    /** Zero on a JVM. The library asks often, and compiled code reads a field far faster than it calls a native. */
    private static int targetSdk;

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
    public static boolean isOn() {
        return targetSdk != 0;
    }

    /** Reports whether the platform is Android, and the app expects a level of it that is older than this one. */
    public static boolean targetsBelow(int level) {
        return isOn() && targetSdk < level;
    }

    /** Learns the platform, once the run has its properties. */
    static void start() {
        if (isChosen()) {
            targetSdk = Math.max(1, Integer.getInteger("dextab.targetSdk", Integer.MAX_VALUE));
            Loaders.start();
        }
    }

    private static native boolean isChosen();

    /** Returns a class of Android's framework on a JVM, where it is no boot code; or null. */
    static native Class<?> find(String name);
}
