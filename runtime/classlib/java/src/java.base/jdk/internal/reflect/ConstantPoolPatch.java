package jdk.internal.reflect;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

/** A class's pool holds only what its annotations need. */
@Patch("jdk.internal.reflect.ConstantPool")
public final class ConstantPoolPatch {

    /** The class. */
    @Shadow
    public Object constantPoolOop;
}
