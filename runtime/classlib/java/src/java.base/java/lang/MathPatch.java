package java.lang;

import jdk.internal.dextab.Elementary;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

/** The functions for which HotSpot, too, has faster and more accurate code than StrictMath's. */
@Patch("java.lang.Math")
final class MathPatch {

    @Replace
    static double sin(double x) {
        return Elementary.sin(x);
    }

    @Replace
    static double cos(double x) {
        return Elementary.cos(x);
    }

    @Replace
    static double exp(double x) {
        return Elementary.exp(x);
    }

    @Replace
    static double log(double x) {
        return Elementary.log(x);
    }

    @Replace
    static double pow(double x, double y) {
        return Elementary.pow(x, y);
    }
}
