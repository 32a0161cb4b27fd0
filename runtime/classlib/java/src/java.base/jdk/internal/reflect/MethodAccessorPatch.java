package jdk.internal.reflect;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.MethodPatch;
import jdk.internal.dextab.Accessor;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Calls a method with no method handle, which would take far longer to make than most programs spend in it. */
@Patch("jdk.internal.reflect.DirectMethodHandleAccessor")
final class MethodAccessorPatch {

    @Shadow
    private Class<?> declaringClass;

    @Shadow
    private int paramCount;

    private Method method;
    private int calls;
    private Accessor generated;

    @Shadow
    private native boolean isStatic();

    static MethodAccessorImpl of(Method method) {
        MethodAccessorImpl accessor = new DirectMethodHandleAccessor(method, null, false);
        ((MethodAccessorPatch) (Object) accessor).method = method;
        return accessor;
    }

    /** A method that looks at its caller goes through the other overload, and has a handle. */
    @Replace
    Object invoke(Object receiver, Object[] args) throws InvocationTargetException {
        MethodPatch hidden = (MethodPatch) (Object) method;
        boolean fits =
            (args == null ? 0 : args.length) == paramCount && (isStatic() || declaringClass.isInstance(receiver));
        if (generated != null && fits) {
            return generated.call(receiver, args);
        }
        if (++calls == Accessor.THRESHOLD) {
            generated = Accessor.of(method);
        }
        return Invoker.invoke(
            hidden.slot,
            declaringClass,
            method.getModifiers(),
            hidden.parameterTypes,
            method.getReturnType(),
            receiver,
            args
        );
    }
}
