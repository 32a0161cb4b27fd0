package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Gives reflection accessors that need no method handles. */
@Patch("jdk.internal.reflect.MethodHandleAccessorFactory")
final class AccessorFactoryPatch {

    /** A method that looks at its caller must see the one that the JDK says, and only its handles can arrange that. */
    @Replace(keepAs = "newHandleAccessor")
    static MethodAccessorImpl newMethodAccessor(Method method, boolean callerSensitive) {
        return callerSensitive ? newHandleAccessor(method, true) : MethodAccessorPatch.of(method);
    }

    @Shadow
    private static native MethodAccessorImpl newHandleAccessor(Method method, boolean callerSensitive);

    @Replace
    static ConstructorAccessorImpl newConstructorAccessor(Constructor<?> constructor) {
        return ConstructorAccessorPatch.of(constructor.getDeclaringClass(), constructor);
    }

    @Replace
    static ConstructorAccessorImpl newSerializableConstructorAccessor(Class<?> made, Constructor<?> constructor) {
        if (!constructor.getDeclaringClass().isAssignableFrom(made)) {
            throw new UnsupportedOperationException(constructor + " not a superclass of " + made.getName());
        }
        return ConstructorAccessorPatch.of(made, constructor);
    }

    @Replace
    static FieldAccessorImpl newFieldAccessor(Field field, boolean isReadOnly) {
        MethodHandleAccessorFactory.ensureClassInitialized(field.getDeclaringClass());
        return new DirectFieldAccessor(field, isReadOnly);
    }
}
