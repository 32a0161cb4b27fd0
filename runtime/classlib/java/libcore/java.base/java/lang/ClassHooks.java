package java.lang;

import java.util.Arrays;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;
import jdk.internal.libcore.Loaders;
import jdk.internal.reflect.Reflection;

@Patch("java.lang.Class")
final class ClassHooks {

    @Shadow
    private ClassLoader classLoader;

    @Replace
    ClassLoader getClassLoader() {
        if (!Android.isOn()) return classLoader;
        Class<?> caller = Reflection.getCallerClass();
        if (caller == null || caller.getClassLoader0() != null) return Loaders.shown(classLoader);
        // To the framework, as to the JDK, the boot loader is null.
        if (classLoader == null || caller.getModule().getLayer() == ModuleLayer.boot()) return classLoader;
        return Loaders.shown(classLoader);
    }

    /** Words a NoSuchMethodException. */
    @Hook
    String methodToString(String name, Class<?>[] types) {
        if (!Android.isOn()) return methodToString(name, types);
        return (
            ((Class<?>) (Object) this).getName() + "." + name + " " + (types == null ? "[]" : Arrays.toString(types))
        );
    }
}
