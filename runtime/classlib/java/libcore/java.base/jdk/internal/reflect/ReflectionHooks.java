package jdk.internal.reflect;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import jdk.internal.dextab.Android;
import jdk.internal.dextab.Hook;
import jdk.internal.dextab.Patch;
import jdk.internal.libcore.MemberOrder;

/** ART lists members in the order of a dex file, whatever that of the source was. Gson's output shows it. */
@Patch("jdk.internal.reflect.Reflection")
final class ReflectionHooks {

    @Hook
    static Field[] filterFields(Class<?> owner, Field[] fields) {
        return filterFields(owner, Android.isOn() ? MemberOrder.sorted(fields) : fields);
    }

    @Hook
    static Method[] filterMethods(Class<?> owner, Method[] methods) {
        return filterMethods(owner, Android.isOn() ? MemberOrder.sorted(methods) : methods);
    }
}
