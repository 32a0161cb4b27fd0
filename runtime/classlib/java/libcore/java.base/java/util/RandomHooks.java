package java.util;

import java.util.stream.IntStream;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.OldHabits;

/** Android draws a stream's numbers from nextInt, so a seed gives other ones than on a JVM. */
@Patch("java.util.Random")
final class RandomHooks {

    @Hook
    IntStream ints(int origin, int bound) {
        IntStream checked = ints(origin, bound);
        return Android.isOn() ? OldHabits.randomInts((Random) (Object) this, origin, bound) : checked;
    }

    @Hook
    IntStream ints(long size, int origin, int bound) {
        IntStream checked = ints(size, origin, bound);
        return Android.isOn() ? OldHabits.randomInts((Random) (Object) this, origin, bound).limit(size) : checked;
    }
}
