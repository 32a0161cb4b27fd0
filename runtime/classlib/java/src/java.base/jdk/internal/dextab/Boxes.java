package jdk.internal.dextab;

/** Converts between boxes and the bits of primitive values, widening as reflection allows. */
public final class Boxes {

    private Boxes() {}

    /** Returns the bits of a box's value as the given primitive type. */
    public static long unbox(Object box, Class<?> type) {
        int from = box == null ? 0 : rank(box),
            to = rank(type);
        if (box instanceof Boolean value && type == boolean.class) {
            return value ? 1 : 0;
        } else if (box instanceof Character value && type == char.class) {
            return value;
        } else if (from == 0 || from > to) {
            throw new IllegalArgumentException(box == null ? null : "argument type mismatch");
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

    // A value widens to every type of its rank or above. Rank zero is outside that order.
    private static int rank(Object box) {
        if (box instanceof Integer || box instanceof Character) return 3;
        if (box instanceof Long) return 4;
        if (box instanceof Double) return 6;
        if (box instanceof Float) return 5;
        if (box instanceof Short) return 2;
        return box instanceof Byte ? 1 : 0;
    }

    private static int rank(Class<?> type) {
        if (type == int.class) return 3;
        if (type == long.class) return 4;
        if (type == double.class) return 6;
        if (type == float.class) return 5;
        if (type == short.class) return 2;
        return type == byte.class ? 1 : 0;
    }
}
