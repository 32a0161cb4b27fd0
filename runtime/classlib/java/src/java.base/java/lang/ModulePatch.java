package java.lang;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.loader.BootLoader;

/** Keeps the table from package to module, which HotSpot keeps in the VM. */
@Patch("java.lang.Module")
public final class ModulePatch {

    @Shadow
    private ClassLoader loader;

    private static Map<String, Module> bootPackages;

    /** Returns the module of a package, which is null until the module system is up. */
    static Module of(ClassLoader loader, String packageName) {
        Map<String, Module> packages =
            loader == null ? bootPackages : ((ClassLoaderPatch) (Object) loader).packageModules;
        Module named = packages == null ? null : packages.get(packageName);
        if (named != null || (loader == null && packages == null)) {
            return named;
        }
        if (loader == null && Android.isInternal(packageName)) {
            return Android.internalModule();
        }
        return loader == null ? BootLoader.getUnnamedModule() : loader.getUnnamedModule();
    }

    /** Returns the boot loader's packages. */
    public static Map<String, Module> bootPackages() {
        return bootPackages;
    }

    /**
     * The library exports its internals in two cases. It does so to a layer that it has made for classes of its own,
     * as for an XSLT stylesheet, and then the linker must know. And Proxy does so, for any interface that a program
     * names, to a module that is in no layer. A program can define classes in that module, so it gets nothing.
     */
    @Replace(keepAs = "share")
    private void implAddExportsOrOpens(String packageName, Module other, boolean open, boolean tellVM) {
        boolean leavesLibrary = loader == null && ((ModulePatch) (Object) other).loader != null;
        if (leavesLibrary && other.getLayer() == null) {
            return;
        }
        share(packageName, other, open, tellVM);
        if (leavesLibrary) {
            exportToLinker(packageName.replace('.', '/'));
        }
    }

    @Shadow
    private native void share(String packageName, Module other, boolean open, boolean tellVM);

    private static native void exportToLinker(String packageName);

    @Replace
    static synchronized void defineModule0(
        Module module,
        boolean isOpen,
        String version,
        String location,
        Object[] packageNames
    ) {
        ClassLoaderPatch loader = (ClassLoaderPatch) (Object) ((ModulePatch) (Object) module).loader;
        Map<String, Module> packages = loader == null ? bootPackages : loader.packageModules;
        if (packages == null) {
            packages = new ConcurrentHashMap<>();
        }
        for (Object name : packageNames) {
            if (loader != null && (name.equals("java") || ((String) name).startsWith("java."))) {
                throw new IllegalArgumentException("Prohibited package name: " + name);
            }
            if (packages.containsKey(name)) {
                throw new IllegalStateException(
                    "Package " + name + " for " + module + " is already in " + packages.get(name)
                );
            }
        }
        for (Object name : packageNames) {
            packages.put((String) name, module);
        }
        if (loader == null) {
            bootPackages = packages;
        } else {
            loader.packageModules = packages;
        }
    }

    /**
     * Guards every restricted method, but here none can do harm. Each address is checked when it is used, and what
     * would load or call native code fails by itself.
     */
    @Replace
    void ensureNativeAccess(Class<?> owner, String method, Class<?> caller, boolean isJni) {}
}
