package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.ConstructorPatch;
import java.lang.reflect.InvocationTargetException;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.reflect.NativeConstructorAccessorImpl")
final class ConstructorAccessorPatch {
    @Replace
    static Object newInstance0(Constructor<?> constructor, Object[] args) throws InstantiationException, InvocationTargetException {
        ConstructorPatch hidden = (ConstructorPatch) (Object) constructor;
        return Invoker.construct(constructor.getDeclaringClass(), hidden.slot, hidden.parameterTypes, args);
    }
}
