package java.lang.reflect;

import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.reflect.FieldAccessor;

@Patch("java.lang.reflect.Field")
final class FieldHooks {

    /** Takes the place of the accessor once the field is guarded. Other copies of the field do not share it. */
    FieldAccessor guard;

    @Hook
    FieldAccessor getFieldAccessor() {
        return guard != null ? guard : getFieldAccessor();
    }
}
