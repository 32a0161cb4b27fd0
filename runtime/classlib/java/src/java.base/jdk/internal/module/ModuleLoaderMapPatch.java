package jdk.internal.module;

import java.util.function.Function;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.misc.VM;

@Patch("jdk.internal.module.ModuleLoaderMap")
final class ModuleLoaderMapPatch {

    /** Only start-up may define modules to the boot loader. */
    @Replace
    static boolean isBuiltinMapper(Function<String, ClassLoader> loaders) {
        return !VM.isModuleSystemInited();
    }
}
