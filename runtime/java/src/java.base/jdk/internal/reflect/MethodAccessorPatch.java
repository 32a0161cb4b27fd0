package jdk.internal.reflect;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.MethodPatch;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.reflect.NativeMethodAccessorImpl")
final class MethodAccessorPatch {
    @Replace
    static Object invoke0(Method method, Object receiver, Object[] args) throws InvocationTargetException {
        MethodPatch hidden = (MethodPatch) (Object) method;
        return Invoker.invoke(hidden.slot, method.getDeclaringClass(), method.getModifiers(), hidden.parameterTypes, method.getReturnType(), receiver, args);
    }
}
