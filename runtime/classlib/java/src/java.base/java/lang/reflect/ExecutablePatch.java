package java.lang.reflect;

import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.reflect.Executable")
final class ExecutablePatch {

    private int record() {
        Object self = this;
        return self instanceof MethodPatch method ? method.slot : ((ConstructorPatch) self).slot;
    }

    @Replace
    Parameter[] getParameters0() {
        return ReflectAccessPatch.parameters((Executable) (Object) this, record());
    }

    @Replace
    byte[] getTypeAnnotationBytes0() {
        return Members.annotations(Members.methodOwner(record()), Members.METHOD + Members.TYPES, record());
    }
}
