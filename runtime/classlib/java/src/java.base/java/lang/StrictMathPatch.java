package java.lang;

import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.StrictMath")
final class StrictMathPatch {

    /** The JDK's version finds one bit at a time, since HotSpot replaces it. */
    @Replace
    static native double sqrt(double x);
}
