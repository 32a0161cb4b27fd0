package java.lang.reflect;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.Loaders;

@Patch("java.lang.reflect.Proxy")
final class ProxyHooks {

    /** A proxy for an interface that is not public must be defined by that interface's real loader. */
    @Hook
    static Constructor<?> getProxyConstructor(ClassLoader loader, Class<?>[] interfaces) {
        return getProxyConstructor(Android.isOn() ? Loaders.definer(loader) : loader, interfaces);
    }
}
