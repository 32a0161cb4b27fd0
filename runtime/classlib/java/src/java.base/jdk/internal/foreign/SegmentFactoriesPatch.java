package jdk.internal.foreign;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("jdk.internal.foreign.SegmentFactories")
final class SegmentFactoriesPatch {

    /** The runtime's blocks of memory start as zeros. */
    @Replace
    private static void initNativeMemory(long address, long size) {}
}
