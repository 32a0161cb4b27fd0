package java.lang.reflect;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.reflect.Method")
public final class MethodPatch {

    @Shadow
    public int slot;

    @Shadow
    public Class<?>[] parameterTypes;
}
