package jdk.internal.misc;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** Asks each time, so that no image holds the answer. */
@Patch("jdk.internal.misc.PreviewFeatures")
final class PreviewFeaturesPatch {

    @Replace(name = "<clinit>")
    static void initialize() {}

    @Replace
    static native boolean isEnabled();
}
