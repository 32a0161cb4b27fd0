package sun.reflect;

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
}
