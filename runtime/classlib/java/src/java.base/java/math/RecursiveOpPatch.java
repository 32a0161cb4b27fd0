package java.math;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;
import jdk.internal.dextab.Shadow;

/** Keeps a large product from starting the common pool, only to ask how many threads that has. */
@Patch("java.math.BigInteger$RecursiveOp")
final class RecursiveOpPatch {

    @Shadow
    private static int PARALLEL_FORK_DEPTH_THRESHOLD;

    @Replace(name = "<clinit>")
    static void initialize() {
        PARALLEL_FORK_DEPTH_THRESHOLD = 1; // There is one processor.
    }
}
