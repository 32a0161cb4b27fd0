package sun.reflect;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import jdk.internal.dextab.Confinement;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("sun.reflect.ReflectionFactory")
final class ReflectionFactoryPatch {

    @Shadow
    private static jdk.internal.reflect.ReflectionFactory delegate;

    @Replace
    Constructor<?> newConstructorForSerialization(Class<?> c, Constructor<?> toCall) {
        Class<?> owner = toCall.getDeclaringClass();
        boolean inherited = Modifier.isPublic(toCall.getModifiers()) || Modifier.isProtected(toCall.getModifiers());
        if (owner.getClassLoader() == null && !(inherited && owner.getModule().isExported(owner.getPackageName()))) {
            throw new SecurityException(toCall + " is internal to the class library");
        }
        return delegate.newConstructorForSerialization(Confinement.unconstructed(c), toCall);
    }

    @Replace
    Constructor<?> newConstructorForSerialization(Class<?> c) {
        return delegate.newConstructorForSerialization(Confinement.unconstructed(c));
    }

    /** The handle writes the fields of any instance, be they private or final. */
    @Replace
    MethodHandle defaultReadObjectForSerialization(Class<?> c) {
        return delegate.defaultReadObjectForSerialization(requireProgramsOwn(c));
    }

    @Replace
    MethodHandle defaultWriteObjectForSerialization(Class<?> c) {
        return delegate.defaultWriteObjectForSerialization(requireProgramsOwn(c));
    }

    private static Class<?> requireProgramsOwn(Class<?> c) {
        if (c.getClassLoader() == null) {
            throw new SecurityException("the fields of " + c.getName() + " are internal to the class library");
        }
        return c;
    }
}
