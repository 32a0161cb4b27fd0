package java.lang.reflect;

import jdk.internal.dextab.Members;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.reflect.Field")
final class FieldPatch {

    @Shadow
    private Class<?> clazz;

    @Shadow
    private int slot;

    @Replace
    byte[] getTypeAnnotationBytes0() {
        return Members.annotations(clazz, Members.FIELD + Members.TYPES, slot);
    }
}
