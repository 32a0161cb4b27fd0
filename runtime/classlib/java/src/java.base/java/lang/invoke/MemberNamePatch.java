package java.lang.invoke;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.invoke.MemberName")
final class MemberNamePatch {

    @Shadow
    Class<?> clazz;

    @Shadow
    String name;

    @Shadow
    Object type;

    @Shadow
    int flags;

    /** The runtime's record of the method or field, once this is resolved. */
    int record;

    static MemberNamePatch of(MemberName member) {
        return (MemberNamePatch) (Object) member;
    }
}
