package jdk.internal.loader;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.loader.BootLoader")
final class BootLoaderPatch {

    /** The natives of the JDK's own libraries are part of the runtime. */
    @Replace
    static void loadLibrary(String name) {}

    @Replace
    static String[] getSystemPackageNames() {
        return ModulePatch.bootPackages()
            .keySet()
            .stream()
            .filter(name -> getSystemPackageLocation(name) != null)
            .toArray(String[]::new);
    }

    /** The modules that Proxy makes, as for annotations, are in no layer and come from nowhere. */
    @Replace
    static String getSystemPackageLocation(String name) {
        Module module = ModulePatch.bootPackages().get(name.replace('/', '.'));
        return module == null || module.getLayer() == null ? null : "jrt:/" + module.getName();
    }
}
