package jdk.internal.dextab;

/** Converts between boxes and the bits of primitive values, widening as reflection allows. */
public final class Boxes {

    private Boxes() {}

    /** Returns the bits of a box's value as the given primitive type. */
    public static long unbox(Object box, Class<?> type) {
        if (!widens(primitiveOf(box), type)) {
            throw box == null
                ? new IllegalArgumentException(new NullPointerException())
                : new IllegalArgumentException("argument type mismatch");
        }
        if (box instanceof Boolean value) {
            return value ? 1 : 0;
        }
        Number number = box instanceof Character value ? Integer.valueOf(value) : (Number) box;
        if (type == float.class) {
            return Float.floatToRawIntBits(number.floatValue());
        }
        return type == double.class ? Double.doubleToRawLongBits(number.doubleValue()) : number.longValue();
    }

    /** Returns the box of a primitive type's bits, or null for void. */
    public static Object box(long bits, Class<?> type) {
        if (type == int.class) return (int) bits;
        if (type == boolean.class) return (int) bits != 0;
        if (type == long.class) return bits;
        if (type == double.class) return Double.longBitsToDouble(bits);
        if (type == float.class) return Float.intBitsToFloat((int) bits);
        if (type == char.class) return (char) bits;
        if (type == short.class) return (short) bits;
        if (type == byte.class) return (byte) bits;
        return null;
    }

    /** Returns the primitive type of a box's value, or null for anything but a box. */
    public static Class<?> primitiveOf(Object box) {
        if (box instanceof Integer) return int.class;
        if (box instanceof Boolean) return boolean.class;
        if (box instanceof Long) return long.class;
        if (box instanceof Double) return double.class;
        if (box instanceof Float) return float.class;
        if (box instanceof Character) return char.class;
        if (box instanceof Short) return short.class;
        return box instanceof Byte ? byte.class : null;
    }

    /** Returns the class of the boxes of a primitive type, and any other type as it is. */
    public static Class<?> boxedType(Class<?> type) {
        if (type == void.class) {
            return Void.class;
        }
        return type.isPrimitive() ? box(0, type).getClass() : type;
    }

    /** Reports whether a type, which may be null, is a given primitive type or widens to it. */
    public static boolean widens(Class<?> from, Class<?> to) {
        if (from == to) {
            return true;
        }
        int least = rank(from == char.class ? int.class : from);
        return least != 0 && least <= rank(to);
    }

    /** A type widens to every type of its rank or above. Rank zero is outside that order. */
    private static int rank(Class<?> type) {
        if (type == int.class) return 3;
        if (type == long.class) return 4;
        if (type == double.class) return 6;
        if (type == float.class) return 5;
        if (type == short.class) return 2;
        return type == byte.class ? 1 : 0;
    }
}
