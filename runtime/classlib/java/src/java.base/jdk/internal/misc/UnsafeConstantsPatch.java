package jdk.internal.misc;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** HotSpot writes these itself. */
@Patch("jdk.internal.misc.UnsafeConstants")
final class UnsafeConstantsPatch {

    @Shadow
    static int ADDRESS_SIZE0, PAGE_SIZE;

    @Shadow
    static boolean UNALIGNED_ACCESS;

    @Replace(name = "<clinit>")
    static void initialize() {
        ADDRESS_SIZE0 = Long.BYTES;
        PAGE_SIZE = 4096;
        UNALIGNED_ACCESS = true;
    }
}
