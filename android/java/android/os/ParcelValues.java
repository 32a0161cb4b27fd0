package android.os;

import android.internal.AppProcess;
import android.text.TextUtils;
import android.util.Size;
import android.util.SparseArray;
import android.util.SparseBooleanArray;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;

/** How a parcel holds a value whose type the reader does not know: the number of its kind, and then the value. */
@SuppressWarnings({ "unchecked", "rawtypes" })
final class ParcelValues {

    /** A value is of the first kind whose class it has. */
    private enum Kind {
        STRING(String.class),
        INT(Integer.class),
        MAP(Map.class),
        BUNDLE(Bundle.class),
        PERSISTABLE_BUNDLE(PersistableBundle.class),
        PARCELABLE(Parcelable.class),
        SHORT(Short.class),
        LONG(Long.class),
        FLOAT(Float.class),
        DOUBLE(Double.class),
        BOOLEAN(Boolean.class),
        BYTE(Byte.class),
        CHAR(Character.class),
        TEXT(CharSequence.class),
        LIST(List.class),
        SPARSE_ARRAY(SparseArray.class),
        SPARSE_BOOLEANS(SparseBooleanArray.class),
        BINDER(IBinder.class),
        SIZE(Size.class),
        BOOLEANS(boolean[].class),
        BYTES(byte[].class),
        CHARS(char[].class),
        SHORTS(short[].class),
        INTS(int[].class),
        LONGS(long[].class),
        FLOATS(float[].class),
        DOUBLES(double[].class),
        STRINGS(String[].class),
        TEXTS(CharSequence[].class),
        PARCELABLES(Parcelable[].class),
        OBJECTS(Object[].class),
        SERIALIZABLE(Serializable.class);

        final Class<?> type;

        Kind(Class<?> type) {
            this.type = type;
        }
    }

    private static final Kind[] KINDS = Kind.values();
    private static final int NULL = -1;

    private ParcelValues() {}

    private static Kind kindOf(Object value) {
        for (Kind kind : KINDS) {
            // An array of any other class is serialised, and so keeps its class.
            if (kind == Kind.OBJECTS ? value.getClass() == kind.type : kind.type.isInstance(value)) return kind;
        }
        throw new IllegalArgumentException("Parcel: unknown type for value " + value);
    }

    static void write(Parcel out, Object value) {
        if (value == null) {
            out.writeInt(NULL);
            return;
        }
        Kind kind = kindOf(value);
        out.writeInt(kind.ordinal());
        switch (kind) {
            case STRING -> out.writeString((String) value);
            case INT, SHORT, BYTE -> out.writeInt(((Number) value).intValue());
            case MAP -> out.writeMap((Map) value);
            case BUNDLE, PERSISTABLE_BUNDLE -> ((Parcelable) value).writeToParcel(out, 0);
            case PARCELABLE -> out.writeParcelable((Parcelable) value, 0);
            case LONG -> out.writeLong((Long) value);
            case FLOAT -> out.writeFloat((Float) value);
            case DOUBLE -> out.writeDouble((Double) value);
            case BOOLEAN -> out.writeBoolean((Boolean) value);
            case CHAR -> out.writeInt((Character) value);
            case TEXT -> TextUtils.writeToParcel((CharSequence) value, out, 0);
            case LIST -> out.writeList((List) value);
            case SPARSE_ARRAY -> out.writeSparseArray((SparseArray) value);
            case SPARSE_BOOLEANS -> out.writeSparseBooleanArray((SparseBooleanArray) value);
            case BINDER -> out.writeStrongBinder((IBinder) value);
            case SIZE -> out.writeSize((Size) value);
            case BOOLEANS -> out.writeBooleanArray((boolean[]) value);
            case BYTES -> out.writeByteArray((byte[]) value);
            case CHARS -> out.writeCharArray((char[]) value);
            case SHORTS -> out.writeShortArray((short[]) value);
            case INTS -> out.writeIntArray((int[]) value);
            case LONGS -> out.writeLongArray((long[]) value);
            case FLOATS -> out.writeFloatArray((float[]) value);
            case DOUBLES -> out.writeDoubleArray((double[]) value);
            case STRINGS -> out.writeStringArray((String[]) value);
            case PARCELABLES -> out.writeParcelableArray((Parcelable[]) value, 0);
            case TEXTS, OBJECTS -> out.writeArray((Object[]) value);
            case SERIALIZABLE -> out.writeSerializable((Serializable) value);
        }
    }

    static Object read(Parcel in, ClassLoader loader) {
        int offset = in.dataPosition();
        int code = in.readInt();
        if (code == NULL) return null;
        if (code < 0 || code >= KINDS.length) {
            throw new BadParcelableException("Unmarshalling unknown type code " + code + " at offset " + offset);
        }
        return switch (KINDS[code]) {
            case STRING -> in.readString();
            case INT -> in.readInt();
            case MAP -> in.readHashMap(loader);
            case BUNDLE -> in.readBundle(loader);
            case PERSISTABLE_BUNDLE -> in.readPersistableBundle(loader);
            case PARCELABLE -> in.readParcelable(loader, Object.class);
            case SHORT -> (short) in.readInt();
            case LONG -> in.readLong();
            case FLOAT -> in.readFloat();
            case DOUBLE -> in.readDouble();
            case BOOLEAN -> in.readBoolean();
            case BYTE -> in.readByte();
            case CHAR -> (char) in.readInt();
            case TEXT -> TextUtils.CHAR_SEQUENCE_CREATOR.createFromParcel(in);
            case LIST -> in.readArrayList(loader);
            case SPARSE_ARRAY -> in.readSparseArray(loader);
            case SPARSE_BOOLEANS -> in.readSparseBooleanArray();
            case BINDER -> in.readStrongBinder();
            case SIZE -> in.readSize();
            case BOOLEANS -> in.createBooleanArray();
            case BYTES -> in.createByteArray();
            case CHARS -> in.createCharArray();
            case SHORTS -> in.createShortArray();
            case INTS -> in.createIntArray();
            case LONGS -> in.createLongArray();
            case FLOATS -> in.createFloatArray();
            case DOUBLES -> in.createDoubleArray();
            case STRINGS -> in.createStringArray();
            case TEXTS -> in.readArray(loader, CharSequence.class);
            case PARCELABLES -> in.readParcelableArray(loader);
            case OBJECTS -> in.readArray(loader);
            case SERIALIZABLE -> in.readSerializable(loader, Object.class);
        };
    }

    static <T> T as(Class<T> type, Object value) {
        if (value == null || type.isInstance(value)) return type.cast(value);
        throw new BadParcelableException("Unparcelled object " + value + " is not an instance of " + type.getName());
    }

    static <T> Parcelable.Creator<T> creatorOf(String name, ClassLoader loader, Class<T> type) {
        try {
            Class<?> found = Class.forName(name, false, AppProcess.orAppLoader(loader));
            if (!Parcelable.class.isAssignableFrom(found) || !type.isAssignableFrom(found)) {
                throw new BadParcelableException(name + " is not a Parcelable and a " + type.getName());
            }
            Field field = found.getField("CREATOR");
            field.trySetAccessible();
            // The field's type is checked first, since reading the field runs the class's initialiser.
            boolean fits =
                Modifier.isStatic(field.getModifiers()) && Parcelable.Creator.class.isAssignableFrom(field.getType());
            if (fits && field.get(null) instanceof Parcelable.Creator creator) return creator;
            throw new NoSuchFieldException();
        } catch (ClassNotFoundException e) {
            throw new BadParcelableException("ClassNotFoundException when unmarshalling: " + name);
        } catch (NoSuchFieldException | IllegalAccessException e) {
            throw new BadParcelableException(
                "Parcelable protocol requires a Parcelable.Creator object called CREATOR on class " + name
            );
        }
    }

    static byte[] serialize(Serializable value) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        } catch (IOException e) {
            throw failure("writing", value.getClass().getName(), e);
        }
        return bytes.toByteArray();
    }

    static Object deserialize(String name, byte[] bytes, ClassLoader loader) {
        class Input extends ObjectInputStream {

            Input() throws IOException {
                super(new ByteArrayInputStream(bytes));
            }

            @Override
            protected Class<?> resolveClass(ObjectStreamClass type) throws IOException, ClassNotFoundException {
                try {
                    return Class.forName(type.getName(), false, AppProcess.orAppLoader(loader));
                } catch (ClassNotFoundException e) {
                    return super.resolveClass(type);
                }
            }
        }
        try {
            return new Input().readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw failure("reading", name, e);
        }
    }

    private static BadParcelableException failure(String doing, String name, Exception cause) {
        String what = cause.getClass().getSimpleName();
        var e = new BadParcelableException(
            "Parcelable encountered " + what + " " + doing + " a Serializable object (name = " + name + ")"
        );
        e.initCause(cause);
        return e;
    }
}
