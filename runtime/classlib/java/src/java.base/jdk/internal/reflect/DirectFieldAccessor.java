package jdk.internal.reflect;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import jdk.internal.dextab.Boxes;
import jdk.internal.misc.Unsafe;

/** Reads and writes a field at its offset. Threads take turns, so a volatile field needs nothing more. */
class DirectFieldAccessor extends MethodHandleFieldAccessorImpl {

    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private final Class<?> owner;
    private final Class<?> type;
    private final long offset;

    DirectFieldAccessor(Field field, boolean isReadOnly) {
        super(field, null, null, isReadOnly, Modifier.isStatic(field.getModifiers()));
        owner = field.getDeclaringClass();
        type = field.getType();
        offset = isStatic() ? UNSAFE.staticFieldOffset(field) : UNSAFE.objectFieldOffset(field);
    }

    private Object baseToRead(Object object) {
        if (isStatic()) {
            return owner;
        }
        if (!owner.isInstance(object)) {
            throw object == null ? new NullPointerException() : newGetIllegalArgumentException(object);
        }
        return object;
    }

    private void requireReadableAs(Class<?> wanted) {
        if (!Boxes.widens(type, wanted)) {
            throw newGetIllegalArgumentException(wanted.getName());
        }
    }

    @Override
    public Object get(Object object) {
        if (!type.isPrimitive()) return UNSAFE.getReference(baseToRead(object), offset);
        if (type == int.class) return getInt(object);
        if (type == boolean.class) return getBoolean(object);
        if (type == long.class) return getLong(object);
        if (type == double.class) return getDouble(object);
        if (type == float.class) return getFloat(object);
        if (type == char.class) return getChar(object);
        if (type == short.class) return getShort(object);
        return getByte(object);
    }

    @Override
    public void set(Object object, Object value) throws IllegalAccessException {
        ensureObj(object);
        if (isReadOnly()) {
            throwFinalFieldIllegalAccessException(value);
        }
        Object base = isStatic() ? owner : object;
        if (!type.isPrimitive() && (value == null || type.isInstance(value))) {
            UNSAFE.putReference(base, offset, value);
        } else if (Boxes.widens(Boxes.primitiveOf(value), type)) {
            store(base, Boxes.unbox(value, type));
        } else {
            throwSetIllegalArgumentException(value);
        }
    }

    private void setPrimitive(Object object, Object box, Class<?> given) throws IllegalAccessException {
        if (!Boxes.widens(given, type)) {
            throwSetIllegalArgumentException(given.getName(), box.toString());
        }
        if (!isStatic() && !owner.isInstance(object)) {
            throw object == null ? new NullPointerException() : newSetIllegalArgumentException(object);
        }
        long bits = Boxes.unbox(box, type);
        if (isReadOnly()) {
            throwFinalFieldIllegalAccessException(type.getName(), Boxes.box(bits, type).toString());
        }
        store(isStatic() ? owner : object, bits);
    }

    private void store(Object base, long bits) {
        if (type == int.class || type == float.class) {
            UNSAFE.putInt(base, offset, (int) bits);
        } else if (type == long.class || type == double.class) {
            UNSAFE.putLong(base, offset, bits);
        } else if (type == short.class || type == char.class) {
            UNSAFE.putShort(base, offset, (short) bits);
        } else {
            UNSAFE.putByte(base, offset, (byte) bits);
        }
    }

    @Override
    public boolean getBoolean(Object object) {
        requireReadableAs(boolean.class);
        return UNSAFE.getBoolean(baseToRead(object), offset);
    }

    @Override
    public byte getByte(Object object) {
        requireReadableAs(byte.class);
        return UNSAFE.getByte(baseToRead(object), offset);
    }

    @Override
    public char getChar(Object object) {
        requireReadableAs(char.class);
        return UNSAFE.getChar(baseToRead(object), offset);
    }

    @Override
    public short getShort(Object object) {
        if (type == short.class) {
            return UNSAFE.getShort(baseToRead(object), offset);
        }
        requireReadableAs(short.class);
        return getByte(object);
    }

    @Override
    public int getInt(Object object) {
        if (type == int.class) {
            return UNSAFE.getInt(baseToRead(object), offset);
        }
        requireReadableAs(int.class);
        return type == char.class ? getChar(object) : getShort(object);
    }

    @Override
    public long getLong(Object object) {
        if (type == long.class) {
            return UNSAFE.getLong(baseToRead(object), offset);
        }
        requireReadableAs(long.class);
        return getInt(object);
    }

    @Override
    public float getFloat(Object object) {
        if (type == float.class) {
            return UNSAFE.getFloat(baseToRead(object), offset);
        }
        requireReadableAs(float.class);
        return getLong(object);
    }

    @Override
    public double getDouble(Object object) {
        if (type == double.class) {
            return UNSAFE.getDouble(baseToRead(object), offset);
        }
        requireReadableAs(double.class);
        return type == float.class ? (double) getFloat(object) : (double) getLong(object);
    }

    @Override
    public void setBoolean(Object object, boolean value) throws IllegalAccessException {
        setPrimitive(object, value, boolean.class);
    }

    @Override
    public void setByte(Object object, byte value) throws IllegalAccessException {
        setPrimitive(object, value, byte.class);
    }

    @Override
    public void setChar(Object object, char value) throws IllegalAccessException {
        setPrimitive(object, value, char.class);
    }

    @Override
    public void setShort(Object object, short value) throws IllegalAccessException {
        setPrimitive(object, value, short.class);
    }

    @Override
    public void setInt(Object object, int value) throws IllegalAccessException {
        setPrimitive(object, value, int.class);
    }

    @Override
    public void setLong(Object object, long value) throws IllegalAccessException {
        setPrimitive(object, value, long.class);
    }

    @Override
    public void setFloat(Object object, float value) throws IllegalAccessException {
        setPrimitive(object, value, float.class);
    }

    @Override
    public void setDouble(Object object, double value) throws IllegalAccessException {
        setPrimitive(object, value, double.class);
    }
}
