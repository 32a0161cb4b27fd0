package jdk.internal.reflect;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.MethodPatch;
import java.lang.reflect.Modifier;
import jdk.internal.dextab.Definitions;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("jdk.internal.reflect.NativeMethodAccessorImpl")
final class MethodAccessorPatch {

    @Shadow
    private Method method;

    @Shadow
    private DelegatingMethodAccessorImpl parent;

    @Shadow
    private volatile int generated;

    /** Also rules out the accessors that would not make the call that reflection does. */
    @Replace
    void setParent(DelegatingMethodAccessorImpl parent) {
        this.parent = parent;
        Class<?> owner = method.getDeclaringClass();
        boolean special =
            (owner.isInterface() && Modifier.isPrivate(method.getModifiers())) ||
            Modifier.isNative(method.getModifiers());
        generated = special || !Definitions.hasBuiltInLoader(owner) ? 1 : 0;
    }

    @Replace
    static Object invoke0(Method method, Object receiver, Object[] args) throws InvocationTargetException {
        MethodPatch hidden = (MethodPatch) (Object) method;
        return Invoker.invoke(
            hidden.slot,
            method.getDeclaringClass(),
            method.getModifiers(),
            hidden.parameterTypes,
            method.getReturnType(),
            receiver,
            args
        );
    }
}
