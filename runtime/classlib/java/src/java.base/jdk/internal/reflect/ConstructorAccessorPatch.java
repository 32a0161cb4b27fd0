package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.ConstructorPatch;
import java.lang.reflect.InvocationTargetException;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Is to constructors what {@link MethodAccessorPatch} is to methods. */
@Patch("jdk.internal.reflect.DirectConstructorHandleAccessor")
final class ConstructorAccessorPatch {

    /** The class to make. For serialisation it is a subclass of the constructor's. */
    private Class<?> made;

    private ConstructorPatch constructor;

    static ConstructorAccessorImpl of(Class<?> made, Constructor<?> constructor) {
        ConstructorAccessorImpl accessor = new DirectConstructorHandleAccessor(constructor, null);
        ConstructorAccessorPatch hidden = (ConstructorAccessorPatch) (Object) accessor;
        hidden.made = made;
        hidden.constructor = (ConstructorPatch) (Object) constructor;
        return accessor;
    }

    @Replace
    Object newInstance(Object[] args) throws InstantiationException, InvocationTargetException {
        return Invoker.construct(made, constructor.slot, constructor.parameterTypes, args);
    }
}
