package java.lang;

import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.stream.Stream;
import jdk.internal.dextab.Definitions;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.loader.BuiltinClassLoaderPatch;
import jdk.internal.loader.ClassLoaders;
import jdk.internal.misc.Unsafe;

@Patch("java.lang.ClassLoader")
final class ClassLoaderPatch {

    private static final int NESTMATE = 1,
        HIDDEN = 2;

    /** The packages of the named modules that are defined to this loader, or null. */
    volatile Map<String, Module> packageModules;

    // A JVM's loader notes each class's package as it defines the class. The linker defines the application's
    // classes with no help from Java, so their packages are noted only when a program asks for them.

    @Replace(keepAs = "notedPackage")
    Package getDefinedPackage(String name) {
        Package noted = notedPackage(name);
        if (
            noted != null ||
            (Object) this != ClassLoaders.appClassLoader() ||
            ((BuiltinClassLoaderPatch) (Object) this).isDefiningPackage()
        ) {
            return noted;
        }
        for (Class<?> c : Definitions.appClassOfEachPackage()) {
            if (c.getPackageName().equals(name)) return c.getPackage();
        }
        return null;
    }

    @Shadow
    private native Package notedPackage(String name);

    @Replace(keepAs = "notedPackages")
    Stream<Package> packages() {
        if ((Object) this == ClassLoaders.appClassLoader()) {
            for (Class<?> c : Definitions.appClassOfEachPackage()) c.getPackage();
        }
        return notedPackages();
    }

    @Shadow
    private native Stream<Package> notedPackages();

    @Replace
    static Class<?> defineClass0(
        ClassLoader loader,
        Class<?> lookup,
        String name,
        byte[] bytes,
        int offset,
        int length,
        ProtectionDomain domain,
        boolean initialize,
        int flags,
        Object classData
    ) {
        Class<?> nestHost = (flags & NESTMATE) != 0 ? lookup.getNestHost() : null;
        Class<?> c = Definitions.define(loader, name, bytes, offset, length, (flags & HIDDEN) != 0, nestHost);
        ((ClassPatch) (Object) c).protectionDomain = domain;
        ((ClassPatch) (Object) c).classData = classData;
        if (initialize) {
            Unsafe.getUnsafe().ensureClassInitialized(c);
        }
        return c;
    }

    @Replace
    static Class<?> defineClass1(
        ClassLoader loader,
        String name,
        byte[] bytes,
        int offset,
        int length,
        ProtectionDomain domain,
        String source
    ) {
        return defineClass0(loader, null, name, bytes, offset, length, domain, false, 0, null);
    }

    @Replace
    static Class<?> defineClass2(
        ClassLoader loader,
        String name,
        ByteBuffer buffer,
        int offset,
        int length,
        ProtectionDomain domain,
        String source
    ) {
        byte[] bytes = new byte[length];
        buffer.get(offset, bytes);
        return defineClass1(loader, name, bytes, 0, length, domain, source);
    }
}
