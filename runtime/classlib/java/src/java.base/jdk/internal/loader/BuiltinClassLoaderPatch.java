package jdk.internal.loader;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import jdk.internal.dextab.Definitions;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** The application's classes come from the dex files that the linker holds, and its resources from java.class.path. */
@Patch("jdk.internal.loader.BuiltinClassLoader")
public final class BuiltinClassLoaderPatch {

    @Shadow
    private URLClassPath ucp;

    private Map<String, ProtectionDomain> domains;

    /** The thread that is in definePackageFromManifest, or null. */
    private volatile Thread packageDefiner;

    private boolean isApp() {
        return (Object) this == ClassLoaders.appClassLoader();
    }

    @Replace
    boolean hasClassPath() {
        return isApp();
    }

    @Replace
    Class<?> findClassOnClassPathOrNull(String name) {
        return Definitions.findOwn((ClassLoader) (Object) this, name);
    }

    @Replace
    URL findResourceOnClassPath(String name) {
        return isApp() ? classPath().findResource(name) : null;
    }

    @Replace
    Enumeration<URL> findResourcesOnClassPath(String name) {
        return isApp() ? classPath().findResources(name) : Collections.emptyEnumeration();
    }

    private synchronized URLClassPath classPath() {
        if (ucp == null) {
            String path = System.getProperty("java.class.path", "");
            ucp = new URLClassPath(path.isEmpty() ? null : path, true);
        }
        return ucp;
    }

    private Resource classFileOf(Class<?> c) {
        return classPath().getResource(c.getName().replace('.', '/').concat(".class"));
    }

    /** Gives a class's package the version and vendor that its jar states, unless the package exists already. */
    public synchronized void definePackageFromManifest(Class<?> c) {
        BuiltinClassLoader self = (BuiltinClassLoader) (Object) this;
        String name = c.getPackageName();
        Thread outer = packageDefiner;
        packageDefiner = Thread.currentThread();
        try {
            Resource file = name.isEmpty() || self.getDefinedPackage(name) != null ? null : classFileOf(c);
            if (file != null) self.defineOrCheckPackage(name, file.getManifest(), file.getCodeSourceURL());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            packageDefiner = outer;
        }
    }

    /** Reports whether this thread is defining a package, so that asking for one must not define it in turn. */
    public boolean isDefiningPackage() {
        return packageDefiner == Thread.currentThread();
    }

    /** Returns a domain that names the entry of the class path that has the class's file, or else the first. */
    public synchronized ProtectionDomain domainOf(Class<?> c) {
        Resource file = classFileOf(c);
        URL[] entries = classPath().getURLs();
        URL location = file != null ? file.getCodeSourceURL() : entries.length > 0 ? entries[0] : null;
        if (domains == null) {
            domains = new HashMap<>();
        }
        return domains.computeIfAbsent(String.valueOf(location), key ->
            new ProtectionDomain(
                new CodeSource(location, (CodeSigner[]) null),
                new java.security.Permissions(),
                c.getClassLoader(),
                null
            )
        );
    }
}
