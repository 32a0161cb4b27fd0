package jdk.internal.loader;

import jdk.internal.dextab.Definitions;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("jdk.internal.loader.ClassLoaders")
final class AppClassLoaderPatch {

    /** Leaves the class path empty: it belongs to the run, not to the boot image. */
    @Replace(name = "<clinit>", keepAs = "makeLoaders")
    static void initialize() {
        // Without a main module, an empty path would stand for the working folder.
        System.setProperty("jdk.module.main", "");
        makeLoaders();
        System.clearProperty("jdk.module.main");
        ((BuiltinClassLoader) ClassLoaders.appClassLoader()).setClassPath(null);
        Definitions.setAppLoader(ClassLoaders.appClassLoader());
    }

    @Shadow
    private static native void makeLoaders();
}
