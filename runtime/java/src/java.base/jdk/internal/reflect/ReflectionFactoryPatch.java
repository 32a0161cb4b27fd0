package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.ConstructorPatch;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Keeps reflection from generating accessors: those are bytecode that no verifier accepts. */
@Patch("jdk.internal.reflect.ReflectionFactory")
final class ReflectionFactoryPatch {
    @Replace
    static void checkInitted() {}

    @Replace
    static int inflationThreshold() {
        return Integer.MAX_VALUE;
    }

    @Replace
    Constructor<?> generateConstructor(Class<?> c, Constructor<?> toCall) {
        ReflectionFactory factory = (ReflectionFactory) (Object) this;
        int slot = ((ConstructorPatch) (Object) toCall).slot;
        Class<?>[] parameterTypes = toCall.getParameterTypes();
        Constructor<?> constructor = factory.newConstructor(toCall.getDeclaringClass(), parameterTypes,
                toCall.getExceptionTypes(), toCall.getModifiers(), slot, null, null, null);
        factory.setConstructorAccessor(constructor, args -> Invoker.construct(c, slot, parameterTypes, args));
        constructor.setAccessible(true);
        return constructor;
    }
}
