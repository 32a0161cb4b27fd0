package java.util;

import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.OldHabits;

@Patch("java.util.Collections")
final class CollectionsHooks {

    @Hook
    static void sort(List<Object> list) {
        if (Android.targetsBelow(OldHabits.SORT_BY_LIST)) OldHabits.sort(list, null);
        else sort(list);
    }

    @Hook
    static void sort(List<Object> list, Comparator<Object> order) {
        if (Android.targetsBelow(OldHabits.SORT_BY_LIST)) OldHabits.sort(list, order);
        else sort(list, order);
    }
}
