package java.lang.reflect;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.reflect.Executable")
final class ExecutablePatch {
    @Replace
    Parameter[] getParameters0() {
        Object self = this;
        int slot = self instanceof MethodPatch method ? method.slot : ((ConstructorPatch) self).slot;
        return ReflectAccessPatch.parameters((Executable) self, slot);
    }
}
