package java.util;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Shadow;

@Patch("java.util.Arrays$ArrayList")
final class ArraysListHooks {

    @Shadow
    private Object[] a;

    /** Android keeps the type of the array that the list was made from. */
    @Hook
    Object[] toArray() {
        return Android.isOn() ? a.clone() : toArray();
    }
}
