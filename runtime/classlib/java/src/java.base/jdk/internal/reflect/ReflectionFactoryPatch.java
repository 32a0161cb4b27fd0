package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.ConstructorPatch;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Puts off the generating of accessors, which takes the dexer, until it is sure to pay. */
@Patch("jdk.internal.reflect.ReflectionFactory")
final class ReflectionFactoryPatch {

    @Replace
    static void checkInitted() {}

    @Replace
    static int inflationThreshold() {
        return 2000;
    }

    @Replace
    Constructor<?> generateConstructor(Class<?> c, Constructor<?> toCall) {
        ReflectionFactory factory = (ReflectionFactory) (Object) this;
        int slot = ((ConstructorPatch) (Object) toCall).slot;
        Class<?>[] parameterTypes = toCall.getParameterTypes();
        Constructor<?> constructor = factory.newConstructor(
            toCall.getDeclaringClass(),
            parameterTypes,
            toCall.getExceptionTypes(),
            toCall.getModifiers(),
            slot,
            null,
            null,
            null
        );
        factory.setConstructorAccessor(constructor, args -> Invoker.construct(c, slot, parameterTypes, args));
        constructor.setAccessible(true);
        return constructor;
    }
}
