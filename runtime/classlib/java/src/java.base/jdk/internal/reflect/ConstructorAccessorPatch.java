package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.ConstructorPatch;
import java.lang.reflect.InvocationTargetException;
import jdk.internal.dextab.Accessor;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Is to constructors what {@link MethodAccessorPatch} is to methods. */
@Patch("jdk.internal.reflect.DirectConstructorHandleAccessor")
final class ConstructorAccessorPatch {

    @Shadow
    private int paramCount;

    /** The class to make. For serialisation it is a subclass of the constructor's. */
    private Class<?> made;

    private Constructor<?> constructor;
    private int calls;
    private Accessor generated;

    static ConstructorAccessorImpl of(Class<?> made, Constructor<?> constructor) {
        ConstructorAccessorImpl accessor = new DirectConstructorHandleAccessor(constructor, null);
        ConstructorAccessorPatch hidden = (ConstructorAccessorPatch) (Object) accessor;
        hidden.made = made;
        hidden.constructor = constructor;
        return accessor;
    }

    @Replace
    Object newInstance(Object[] args) throws InstantiationException, InvocationTargetException {
        if (generated != null && (args == null ? 0 : args.length) == paramCount) {
            return generated.call(null, args);
        }
        if (++calls == Accessor.THRESHOLD && made == constructor.getDeclaringClass()) {
            generated = Accessor.of(constructor);
        }
        ConstructorPatch hidden = (ConstructorPatch) (Object) constructor;
        return Invoker.construct(made, hidden.slot, hidden.parameterTypes, args);
    }
}
