package java.lang.reflect;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.PrivateLookupPatch;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.reflect.Proxy")
final class ProxyPatch {

    /** Serves invokeDefault. The JDK asks a method that it generates in each proxy. */
    @Replace
    private static Lookup proxyClassLookup(Lookup caller, Class<?> proxyClass) {
        return PrivateLookupPatch.lookup(proxyClass);
    }
}
