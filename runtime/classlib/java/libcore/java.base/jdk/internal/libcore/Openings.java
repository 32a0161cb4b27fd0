package jdk.internal.libcore;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/**
 * What an app may do by reflection with the members that the library keeps to itself.
 *
 * <p>Much of the JDK reads and writes memory with no checks, on the word of its private fields: a buffer's address, a
 * string's coder, a method's parameter types. So nothing is open unless it is listed here. A primitive can always be
 * read, since a number gives no power. An object can be read only if it gives none either.
 */
public final class Openings {

    /**
     * Classes that are plain data. Their fields hold only data and the app's own objects, and they reach memory only
     * through checked instructions, so any value of a field's type is harmless. The package java.time is such too.
     */
    private static final Set<String> DATA = Set.of(
        "java.lang.StackTraceElement",
        "java.sql.Date",
        "java.sql.Time",
        "java.sql.Timestamp",
        "java.util.BitSet",
        "java.util.Date",
        "java.util.Optional",
        "java.util.OptionalDouble",
        "java.util.OptionalInt",
        "java.util.OptionalLong",
        "java.util.AbstractMap$SimpleEntry",
        "java.util.concurrent.atomic.AtomicBoolean",
        "java.util.concurrent.atomic.AtomicInteger",
        "java.util.concurrent.atomic.AtomicLong",
        "java.util.concurrent.atomic.AtomicReference",
        "java.io.File"
    );

    /** Fields that are like those of data, in classes that have other fields too. A backtrace holds addresses. */
    private static final Set<String> DATA_FIELDS = Set.of(
        "java.lang.Throwable.detailMessage",
        "java.lang.Throwable.cause",
        "java.lang.Throwable.stackTrace",
        "java.lang.Throwable.suppressedExceptions"
    );

    /** Objects that lead nowhere, and that a reader cannot change. */
    private static final Set<Class<?>> IMMUTABLE = Set.of(
        String.class,
        Boolean.class,
        Byte.class,
        Character.class,
        Short.class,
        Integer.class,
        Long.class,
        Float.class,
        Double.class,
        BigInteger.class,
        BigDecimal.class,
        Locale.class,
        UUID.class,
        Object.class
    );

    private Openings() {}

    /** The loaders of dalvik.system count as data: what they give to the linker is checked like any dex. */
    private static boolean isData(Class<?> c) {
        String name = c.getPackageName();
        return name.equals("java.time") || name.equals("dalvik.system") || DATA.contains(c.getName());
    }

    public static boolean mayWrite(Field field) {
        Class<?> owner = field.getDeclaringClass();
        if (
            Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || owner.isRecord() || owner.isHidden()
        ) return false;
        return isData(owner) || DATA_FIELDS.contains(owner.getName() + "." + field.getName());
    }

    public static boolean mayRead(Field field, Object value) {
        return mayWrite(field) || isHarmless(value);
    }

    private static boolean isHarmless(Object value) {
        if (!(value instanceof Object[] elements)) return isHarmlessElement(value) || value.getClass().isArray();
        for (Object element : elements) {
            if (!isHarmlessElement(element)) return false;
        }
        return true;
    }

    private static boolean isHarmlessElement(Object value) {
        if (value == null) return true;
        Class<?> c = value.getClass();
        boolean isApps = c.getClassLoader() != null && !c.isHidden();
        return !c.isArray() && (isApps || IMMUTABLE.contains(c) || c.getPackageName().equals("java.time"));
    }

    /** Returns a copy of an array, so that a reader cannot write to the library's. Anything else is itself. */
    public static Object detached(Object value) {
        if (value == null || !value.getClass().isArray()) return value;
        int length = Array.getLength(value);
        Object copy = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        return copy;
    }

    /** Reports whether a method or constructor is one of data, or could be called anyway through a public supertype. */
    public static boolean mayCall(Executable code) {
        Class<?> owner = code.getDeclaringClass();
        if (isData(owner)) return !code.isSynthetic() && !Modifier.isNative(code.getModifiers());
        boolean isVirtual = Modifier.isPublic(code.getModifiers()) && !Modifier.isStatic(code.getModifiers());
        return isVirtual && code instanceof Method method && isOffered(owner, method);
    }

    private static boolean isOffered(Class<?> c, Method method) {
        if (c == null) return false;
        if (Modifier.isPublic(c.getModifiers()) && c.getModule().isExported(c.getPackageName())) {
            try {
                return !Modifier.isStatic(c.getMethod(method.getName(), method.getParameterTypes()).getModifiers());
            } catch (NoSuchMethodException e) {
                return false;
            }
        }
        return (
            isOffered(c.getSuperclass(), method) || Arrays.stream(c.getInterfaces()).anyMatch(i -> isOffered(i, method))
        );
    }

    /** Reports whether an object of a class is harmless with all its fields zero. The framework's are open to apps. */
    public static boolean mayLeaveUnconstructed(Class<?> c) {
        for (; c != Object.class && c != Number.class; c = c.getSuperclass()) {
            if (c.getModule().isNamed() && !isData(c)) return false;
        }
        return true;
    }
}
