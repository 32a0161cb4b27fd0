package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.lang.Thread$FieldHolder")
final class ThreadFieldsPatch {

    @Shadow
    long stackSize;

    @Shadow
    volatile boolean daemon;

    @Shadow
    volatile int threadStatus;
}
