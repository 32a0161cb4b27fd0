package java.lang.reflect;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.reflect.RecordComponent")
final class RecordComponentPatch {

    @Shadow
    Class<?> clazz, type;

    @Shadow
    String name, signature;

    @Shadow
    Method accessor;

    @Shadow
    byte[] annotations, typeAnnotations;
}
