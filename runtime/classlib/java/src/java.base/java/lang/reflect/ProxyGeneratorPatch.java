package java.lang.reflect;

import java.util.List;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Keeps the class-file API out of every program that reads an annotation. */
@Patch("java.lang.reflect.ProxyGenerator")
final class ProxyGeneratorPatch {

    @Replace(name = "<clinit>")
    static void initialize() {}

    @Replace
    static byte[] generateProxyClass(ClassLoader loader, String name, List<Class<?>> interfaces, int flags) {
        return new ProxyWriter(name, interfaces, flags).write();
    }
}
