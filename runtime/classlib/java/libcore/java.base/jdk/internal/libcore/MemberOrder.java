package jdk.internal.libcore;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;

/** The order in which ART lists a class's members: in two groups, and in each by name. */
public final class MemberOrder {

    private MemberOrder() {}

    /** Static fields come last. */
    public static Field[] sorted(Field[] fields) {
        Arrays.sort(
            fields,
            Comparator.comparing((Field f) -> Modifier.isStatic(f.getModifiers())).thenComparing(Field::getName)
        );
        return fields;
    }

    /** Virtual methods come last. */
    public static Method[] sorted(Method[] methods) {
        Arrays.sort(methods, Comparator.comparing(MemberOrder::isVirtual).thenComparing(Method::getName));
        return methods;
    }

    private static boolean isVirtual(Method method) {
        return (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0;
    }
}
