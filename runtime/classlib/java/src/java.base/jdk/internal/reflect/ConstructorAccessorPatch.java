package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.ConstructorPatch;
import java.lang.reflect.InvocationTargetException;
import jdk.internal.dextab.Definitions;
import jdk.internal.dextab.Invoker;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("jdk.internal.reflect.NativeConstructorAccessorImpl")
final class ConstructorAccessorPatch {

    @Shadow
    private Constructor<?> c;

    @Shadow
    private DelegatingConstructorAccessorImpl parent;

    @Shadow
    private volatile int generated;

    @Replace
    void setParent(DelegatingConstructorAccessorImpl parent) {
        this.parent = parent;
        generated = Definitions.hasBuiltInLoader(c.getDeclaringClass()) ? 0 : 1;
    }

    @Replace
    static Object newInstance0(Constructor<?> constructor, Object[] args)
        throws InstantiationException, InvocationTargetException {
        ConstructorPatch hidden = (ConstructorPatch) (Object) constructor;
        return Invoker.construct(constructor.getDeclaringClass(), hidden.slot, hidden.parameterTypes, args);
    }
}
