package java.lang.reflect;

import java.util.Objects;
import jdk.internal.dextab.Boxes;
import jdk.internal.dextab.Patch;
import jdk.internal.dextab.Replace;

@Patch("java.lang.reflect.Array")
final class ArrayPatch {

    /** Reads the bits of a primitive element, with all checks. */
    private static native long load(Object array, int index);

    private static native void store(Object array, int index, long bits);

    private static Class<?> primitiveType(Object array) {
        Class<?> type = array.getClass().getComponentType();
        if (type == null) {
            throw new IllegalArgumentException("Argument is not an array");
        }
        if (!type.isPrimitive()) {
            throw new IllegalArgumentException("Argument is not an array of primitive type");
        }
        return type;
    }

    @Replace
    static Object get(Object array, int index) {
        if (array instanceof Object[] objects) {
            return objects[index];
        }
        Class<?> type = primitiveType(array);
        return Boxes.box(load(array, index), type);
    }

    @Replace
    static void set(Object array, int index, Object value) {
        if (!(array instanceof Object[] objects)) {
            store(array, index, Boxes.unbox(value, primitiveType(array)));
        } else if (
            value == null ||
            array.getClass().getComponentType().isInstance(value) ||
            index < 0 ||
            index >= objects.length
        ) {
            objects[index] = value;
        } else {
            throw new IllegalArgumentException("array element type mismatch");
        }
    }

    private static long getAs(Object array, int index, Class<?> type) {
        Class<?> actual = primitiveType(array);
        long bits = load(array, index);
        return actual == type ? bits : Boxes.unbox(Boxes.box(bits, actual), type);
    }

    private static void setBox(Object array, int index, Object box) {
        store(array, index, Boxes.unbox(box, primitiveType(array)));
    }

    @Replace
    static boolean getBoolean(Object array, int index) {
        return getAs(array, index, boolean.class) != 0;
    }

    @Replace
    static byte getByte(Object array, int index) {
        return (byte) getAs(array, index, byte.class);
    }

    @Replace
    static char getChar(Object array, int index) {
        return (char) getAs(array, index, char.class);
    }

    @Replace
    static short getShort(Object array, int index) {
        return (short) getAs(array, index, short.class);
    }

    @Replace
    static int getInt(Object array, int index) {
        return (int) getAs(array, index, int.class);
    }

    @Replace
    static long getLong(Object array, int index) {
        return getAs(array, index, long.class);
    }

    @Replace
    static float getFloat(Object array, int index) {
        return Float.intBitsToFloat((int) getAs(array, index, float.class));
    }

    @Replace
    static double getDouble(Object array, int index) {
        return Double.longBitsToDouble(getAs(array, index, double.class));
    }

    @Replace
    static void setBoolean(Object array, int index, boolean value) {
        setBox(array, index, value);
    }

    @Replace
    static void setByte(Object array, int index, byte value) {
        setBox(array, index, value);
    }

    @Replace
    static void setChar(Object array, int index, char value) {
        setBox(array, index, value);
    }

    @Replace
    static void setShort(Object array, int index, short value) {
        setBox(array, index, value);
    }

    @Replace
    static void setInt(Object array, int index, int value) {
        setBox(array, index, value);
    }

    @Replace
    static void setLong(Object array, int index, long value) {
        setBox(array, index, value);
    }

    @Replace
    static void setFloat(Object array, int index, float value) {
        setBox(array, index, value);
    }

    @Replace
    static void setDouble(Object array, int index, double value) {
        setBox(array, index, value);
    }

    @Replace
    static Object multiNewArray(Class<?> componentType, int[] dimensions) {
        if (dimensions.length == 0) {
            throw new IllegalArgumentException("Wrong number of dimensions");
        }
        for (int length : dimensions) {
            if (length < 0) {
                throw new NegativeArraySizeException(Integer.toString(length));
            }
        }
        Class<?> elementType = Objects.requireNonNull(componentType);
        for (int i = 1; i < dimensions.length; i++) {
            elementType = elementType.arrayType();
        }
        return fill(elementType, dimensions, 0);
    }

    private static Object fill(Class<?> elementType, int[] dimensions, int level) {
        Object array = Array.newInstance(elementType, dimensions[level]);
        if (level + 1 < dimensions.length) {
            Object[] rows = (Object[]) array;
            for (int i = 0; i < rows.length; i++) {
                rows[i] = fill(elementType.getComponentType(), dimensions, level + 1);
            }
        }
        return array;
    }
}
