package java.lang.reflect;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.reflect.Constructor")
public final class ConstructorPatch {

    @Shadow
    public int slot;

    @Shadow
    public Class<?>[] parameterTypes;
}
