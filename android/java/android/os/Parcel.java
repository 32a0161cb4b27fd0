package android.os;

import android.internal.SimpleCreator;
import android.util.ArrayMap;
import android.util.Size;
import android.util.SizeF;
import android.util.SparseArray;
import android.util.SparseBooleanArray;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/**
 * Values in a row of bytes, each padded to four. A binder or file descriptor is kept beside the bytes, under its
 * position. An array, list or string starts with its length, which is -1 for null. As on a device, a read past the
 * end gives zero or null.
 */
@SuppressWarnings({ "unchecked", "rawtypes" })
public final class Parcel {

    public static final Parcelable.Creator<String> STRING_CREATOR = new SimpleCreator<>(
        Parcel::readString,
        String[]::new
    );
    private static final int NULL = -1;

    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private final TreeMap<Integer, Object> objects = new TreeMap<>();
    private int size;
    private int position;

    private Parcel() {}

    public static Parcel obtain() {
        return new Parcel();
    }

    public static Parcel obtain(IBinder binder) {
        return new Parcel();
    }

    public void recycle() {
        bytes = ByteBuffer.allocate(0);
        objects.clear();
        size = 0;
        position = 0;
    }

    /** It bears only on calls to other processes. */
    public void setPropagateAllowBlocking() {}

    // The bytes.

    public int dataSize() {
        return size;
    }

    public int dataAvail() {
        return Math.max(size - position, 0);
    }

    public int dataPosition() {
        return position;
    }

    public int dataCapacity() {
        return bytes.capacity();
    }

    public void setDataPosition(int newPosition) {
        if (newPosition < 0) throw new IllegalArgumentException("Bad position " + newPosition);
        position = newPosition;
    }

    public void setDataCapacity(int capacity) {
        if (capacity > dataCapacity()) {
            bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), capacity)).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    public void setDataSize(int newSize) {
        setDataCapacity(newSize);
        size = newSize;
        position = Math.min(position, size);
        objects.tailMap(size).clear();
    }

    public byte[] marshall() {
        if (!objects.isEmpty()) throw new RuntimeException("Tried to marshall a Parcel that contained Binder objects.");
        return Arrays.copyOf(bytes.array(), size);
    }

    public void unmarshall(byte[] data, int offset, int length) {
        recycle();
        setDataSize(length);
        System.arraycopy(data, offset, bytes.array(), 0, length);
        position = length;
    }

    public void appendFrom(Parcel source, int offset, int length) {
        source.checkRange(offset, length);
        int shift = position - offset;
        new TreeMap<>(source.objects.subMap(offset, offset + length)).forEach((at, object) ->
            objects.put(at + shift, object)
        );
        int at = reserve(length);
        System.arraycopy(source.bytes.array(), offset, bytes.array(), at, length);
    }

    public boolean hasFileDescriptors() {
        return hasFileDescriptors(0, size);
    }

    public boolean hasFileDescriptors(int offset, int length) {
        checkRange(offset, length);
        for (Object object : objects.subMap(offset, offset + length).values()) {
            if (object instanceof FileDescriptor) return true;
        }
        return false;
    }

    private void checkRange(int offset, int length) {
        if (offset < 0 || length < 0 || length > size - offset) {
            throw new IllegalArgumentException(length + " bytes at " + offset + " are not in the parcel");
        }
    }

    private static int padded(int length) {
        return (length + 3) & ~3;
    }

    /** Moves past bytes that are about to be written, and returns where they start. It may replace the buffer. */
    private int reserve(int length) {
        int start = position;
        position = Math.addExact(start, padded(length));
        if (position > dataCapacity()) setDataCapacity(Math.max(position, 2 * dataCapacity()));
        size = Math.max(size, position);
        return start;
    }

    /** Moves past bytes that are about to be read, and returns where they start, or -1 if there are too few. */
    private int take(long length) {
        if (length < 0 || length > dataAvail()) return -1;
        int start = position;
        position += padded((int) length);
        return start;
    }

    // Numbers and text.

    public void writeInt(int value) {
        int at = reserve(Integer.BYTES);
        bytes.putInt(at, value);
    }

    public int readInt() {
        int at = take(Integer.BYTES);
        return at < 0 ? 0 : bytes.getInt(at);
    }

    public void writeLong(long value) {
        int at = reserve(Long.BYTES);
        bytes.putLong(at, value);
    }

    public long readLong() {
        int at = take(Long.BYTES);
        return at < 0 ? 0 : bytes.getLong(at);
    }

    public void writeFloat(float value) {
        writeInt(Float.floatToRawIntBits(value));
    }

    public float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    public void writeDouble(double value) {
        writeLong(Double.doubleToRawLongBits(value));
    }

    public double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    public void writeByte(byte value) {
        writeInt(value);
    }

    public byte readByte() {
        return (byte) readInt();
    }

    public void writeBoolean(boolean value) {
        writeInt(value ? 1 : 0);
    }

    public boolean readBoolean() {
        return readInt() != 0;
    }

    public void writeString(String text) {
        writeInt(text == null ? NULL : text.length());
        if (text == null) return;
        int at = reserve(Character.BYTES * (text.length() + 1));
        for (int i = 0; i < text.length(); i++) bytes.putChar(at + Character.BYTES * i, text.charAt(i));
    }

    public String readString() {
        int length = readInt();
        int at = length < 0 ? -1 : take(Character.BYTES * (length + 1L));
        if (at < 0) return null;
        char[] text = new char[length];
        for (int i = 0; i < length; i++) text[i] = bytes.getChar(at + Character.BYTES * i);
        return new String(text);
    }

    public void writeSize(Size value) {
        writeInt(value.getWidth());
        writeInt(value.getHeight());
    }

    public Size readSize() {
        return new Size(readInt(), readInt());
    }

    public void writeSizeF(SizeF value) {
        value.writeToParcel(this, 0);
    }

    public SizeF readSizeF() {
        return new SizeF(readFloat(), readFloat());
    }

    // Binders and files.

    private void writeObject(Object object) {
        if (object != null) objects.put(position, object);
        writeBoolean(object != null);
    }

    private Object readObject() {
        Object object = objects.get(position);
        return readBoolean() ? object : null;
    }

    public void writeStrongBinder(IBinder binder) {
        writeObject(binder);
    }

    public IBinder readStrongBinder() {
        return readObject() instanceof IBinder binder ? binder : null;
    }

    public void writeStrongInterface(IInterface value) {
        writeStrongBinder(value == null ? null : value.asBinder());
    }

    public void writeFileDescriptor(FileDescriptor file) {
        writeObject(Objects.requireNonNull(file));
    }

    public ParcelFileDescriptor readFileDescriptor() {
        try {
            return readObject() instanceof FileDescriptor file ? ParcelFileDescriptor.dup(file) : null;
        } catch (IOException e) {
            throw new BadParcelableException(e);
        }
    }

    public void writeInterfaceToken(String name) {
        writeString(name);
    }

    public void enforceInterface(String name) {
        if (!name.equals(readString())) throw new SecurityException("Binder invocation to an incorrect interface");
    }

    public void enforceNoDataAvail() {
        if (dataAvail() > 0) throw new BadParcelableException(
            "Parcel data not fully consumed, unread size: " + dataAvail()
        );
    }

    // Exceptions.

    /** The exceptions that can cross. The code of each is minus one, less its index. */
    private static final class Exceptions {

        static final List<Class<? extends RuntimeException>> KINDS = List.of(
            SecurityException.class,
            BadParcelableException.class,
            IllegalArgumentException.class,
            NullPointerException.class,
            IllegalStateException.class,
            NetworkOnMainThreadException.class,
            UnsupportedOperationException.class
        );
    }

    public void writeNoException() {
        writeInt(0);
    }

    public void writeException(Exception e) {
        for (int i = 0; i < Exceptions.KINDS.size(); i++) {
            if (Exceptions.KINDS.get(i).isInstance(e)) {
                writeInt(-1 - i);
                writeString(e.getMessage());
                return;
            }
        }
        writeNoException();
        throw e instanceof RuntimeException unchecked ? unchecked : new RuntimeException(e);
    }

    public void readException() {
        int code = readInt();
        if (code != 0) readException(code, readString());
    }

    public void readException(int code, String message) {
        throw switch (code) {
            case -1 -> new SecurityException(message);
            case -2 -> new BadParcelableException(message);
            case -3 -> new IllegalArgumentException(message);
            case -4 -> new NullPointerException(message);
            case -5 -> new IllegalStateException(message);
            case -6 -> new NetworkOnMainThreadException();
            case -7 -> new UnsupportedOperationException(message);
            default -> new RuntimeException("Unknown exception code: " + code + " msg " + message);
        };
    }

    // What all arrays and lists share.

    /** Reads the length of something whose items take four bytes or more. It is negative if they cannot be there. */
    private int readLength() {
        int length = readInt();
        return length > dataAvail() / Integer.BYTES ? NULL : length;
    }

    private void writeEach(Object array, IntConsumer writeAt) {
        int length = array == null ? NULL : Array.getLength(array);
        writeInt(length);
        for (int i = 0; i < length; i++) writeAt.accept(i);
    }

    private <T> void writeAll(Collection<T> items, Consumer<T> write) {
        writeInt(items == null ? NULL : items.size());
        if (items != null) items.forEach(write);
    }

    private <A> A createArray(IntFunction<A> make, ObjIntConsumer<A> readAt) {
        int length = readLength();
        if (length < 0) return null;
        A array = make.apply(length);
        for (int i = 0; i < length; i++) readAt.accept(array, i);
        return array;
    }

    private <T> T[] createObjects(IntFunction<T[]> make, Supplier<T> read) {
        return createArray(make, (array, i) -> array[i] = read.get());
    }

    private <T> ArrayList<T> createList(Supplier<T> read) {
        return createArray(ArrayList::new, (list, i) -> list.add(read.get()));
    }

    private static void copyArray(Object read, Object into) {
        int length = Array.getLength(into);
        if (read == null || Array.getLength(read) != length) throw new RuntimeException("bad array lengths");
        System.arraycopy(read, 0, into, 0, length);
    }

    private static <T> void copyList(List<? extends T> read, List<T> into) {
        into.clear();
        if (read != null) into.addAll(read);
    }

    // Arrays of numbers and text.

    public void writeByteArray(byte[] values) {
        writeByteArray(values, 0, values == null ? 0 : values.length);
    }

    public void writeByteArray(byte[] values, int offset, int length) {
        if (values == null) {
            writeInt(NULL);
            return;
        }
        if (offset < 0 || length < 0 || length > values.length - offset) {
            throw new ArrayIndexOutOfBoundsException(length + " bytes at " + offset + " of " + values.length);
        }
        writeInt(length);
        int at = reserve(length);
        System.arraycopy(values, offset, bytes.array(), at, length);
    }

    public byte[] createByteArray() {
        int length = readInt();
        int at = take(length);
        return at < 0 ? null : Arrays.copyOfRange(bytes.array(), at, at + length);
    }

    public void readByteArray(byte[] into) {
        copyArray(createByteArray(), into);
    }

    public void writeBlob(byte[] values) {
        writeByteArray(values);
    }

    public void writeBlob(byte[] values, int offset, int length) {
        writeByteArray(values, offset, length);
    }

    public byte[] readBlob() {
        return createByteArray();
    }

    public void writeBooleanArray(boolean[] values) {
        writeEach(values, i -> writeBoolean(values[i]));
    }

    public boolean[] createBooleanArray() {
        return createArray(boolean[]::new, (array, i) -> array[i] = readBoolean());
    }

    public void readBooleanArray(boolean[] into) {
        copyArray(createBooleanArray(), into);
    }

    public void writeCharArray(char[] values) {
        writeEach(values, i -> writeInt(values[i]));
    }

    public char[] createCharArray() {
        return createArray(char[]::new, (array, i) -> array[i] = (char) readInt());
    }

    public void readCharArray(char[] into) {
        copyArray(createCharArray(), into);
    }

    void writeShortArray(short[] values) {
        writeEach(values, i -> writeInt(values[i]));
    }

    short[] createShortArray() {
        return createArray(short[]::new, (array, i) -> array[i] = (short) readInt());
    }

    public void writeIntArray(int[] values) {
        writeEach(values, i -> writeInt(values[i]));
    }

    public int[] createIntArray() {
        return createArray(int[]::new, (array, i) -> array[i] = readInt());
    }

    public void readIntArray(int[] into) {
        copyArray(createIntArray(), into);
    }

    public void writeLongArray(long[] values) {
        writeEach(values, i -> writeLong(values[i]));
    }

    public long[] createLongArray() {
        return createArray(long[]::new, (array, i) -> array[i] = readLong());
    }

    public void readLongArray(long[] into) {
        copyArray(createLongArray(), into);
    }

    public void writeFloatArray(float[] values) {
        writeEach(values, i -> writeFloat(values[i]));
    }

    public float[] createFloatArray() {
        return createArray(float[]::new, (array, i) -> array[i] = readFloat());
    }

    public void readFloatArray(float[] into) {
        copyArray(createFloatArray(), into);
    }

    public void writeDoubleArray(double[] values) {
        writeEach(values, i -> writeDouble(values[i]));
    }

    public double[] createDoubleArray() {
        return createArray(double[]::new, (array, i) -> array[i] = readDouble());
    }

    public void readDoubleArray(double[] into) {
        copyArray(createDoubleArray(), into);
    }

    public void writeStringArray(String[] values) {
        writeEach(values, i -> writeString(values[i]));
    }

    public String[] createStringArray() {
        return createObjects(String[]::new, this::readString);
    }

    public void readStringArray(String[] into) {
        copyArray(createStringArray(), into);
    }

    public void writeStringList(List<String> values) {
        writeAll(values, this::writeString);
    }

    public ArrayList<String> createStringArrayList() {
        return createList(this::readString);
    }

    public void readStringList(List<String> into) {
        copyList(createStringArrayList(), into);
    }

    // Arrays of binders.

    public void writeBinderArray(IBinder[] values) {
        writeEach(values, i -> writeStrongBinder(values[i]));
    }

    public IBinder[] createBinderArray() {
        return createObjects(IBinder[]::new, this::readStrongBinder);
    }

    public void readBinderArray(IBinder[] into) {
        copyArray(createBinderArray(), into);
    }

    public void writeBinderList(List<IBinder> values) {
        writeAll(values, this::writeStrongBinder);
    }

    public ArrayList<IBinder> createBinderArrayList() {
        return createList(this::readStrongBinder);
    }

    public void readBinderList(List<IBinder> into) {
        copyList(createBinderArrayList(), into);
    }

    public <T extends IInterface> void writeInterfaceArray(T[] values) {
        writeEach(values, i -> writeStrongInterface(values[i]));
    }

    public <T extends IInterface> T[] createInterfaceArray(IntFunction<T[]> make, Function<IBinder, T> asInterface) {
        return createObjects(make, () -> asInterface.apply(readStrongBinder()));
    }

    public <T extends IInterface> void readInterfaceArray(T[] into, Function<IBinder, T> asInterface) {
        copyArray(createInterfaceArray(length -> Arrays.copyOf(into, length), asInterface), into);
    }

    public <T extends IInterface> void writeInterfaceList(List<T> values) {
        writeAll(values, this::writeStrongInterface);
    }

    public <T extends IInterface> ArrayList<T> createInterfaceArrayList(Function<IBinder, T> asInterface) {
        return createList(() -> asInterface.apply(readStrongBinder()));
    }

    public <T extends IInterface> void readInterfaceList(List<T> into, Function<IBinder, T> asInterface) {
        copyList(createInterfaceArrayList(asInterface), into);
    }

    // Parcelables whose class the reader knows.

    public <T extends Parcelable> void writeTypedObject(T value, int flags) {
        writeBoolean(value != null);
        if (value != null) value.writeToParcel(this, flags);
    }

    public <T> T readTypedObject(Parcelable.Creator<T> creator) {
        return readBoolean() ? creator.createFromParcel(this) : null;
    }

    public <T extends Parcelable> void writeTypedArray(T[] values, int flags) {
        writeEach(values, i -> writeTypedObject(values[i], flags));
    }

    public <T> T[] createTypedArray(Parcelable.Creator<T> creator) {
        return createObjects(length -> creator.newArray(length), () -> readTypedObject(creator));
    }

    public <T> void readTypedArray(T[] into, Parcelable.Creator<T> creator) {
        copyArray(createObjects(Object[]::new, () -> readTypedObject(creator)), into);
    }

    public <T extends Parcelable> void writeTypedList(List<T> values) {
        writeTypedList(values, 0);
    }

    public <T extends Parcelable> void writeTypedList(List<T> values, int flags) {
        writeAll(values, value -> writeTypedObject(value, flags));
    }

    public <T> ArrayList<T> createTypedArrayList(Parcelable.Creator<T> creator) {
        return createList(() -> readTypedObject(creator));
    }

    public <T> void readTypedList(List<T> into, Parcelable.Creator<T> creator) {
        copyList(createTypedArrayList(creator), into);
    }

    public <T extends Parcelable> void writeTypedArrayMap(ArrayMap<String, T> map, int flags) {
        writeAll(map == null ? null : map.keySet(), key -> {
            writeString(key);
            writeTypedObject(map.get(key), flags);
        });
    }

    public <T extends Parcelable> ArrayMap<String, T> createTypedArrayMap(Parcelable.Creator<T> creator) {
        return createArray(ArrayMap::new, (map, i) -> map.put(readString(), readTypedObject(creator)));
    }

    public <T extends Parcelable> void writeTypedSparseArray(SparseArray<T> map, int flags) {
        writeSparse(map, value -> writeTypedObject(value, flags));
    }

    public <T extends Parcelable> SparseArray<T> createTypedSparseArray(Parcelable.Creator<T> creator) {
        return createArray(SparseArray::new, (map, i) -> map.append(readInt(), readTypedObject(creator)));
    }

    private <T> void writeSparse(SparseArray<T> map, Consumer<T> write) {
        writeInt(map == null ? NULL : map.size());
        for (int i = 0; map != null && i < map.size(); i++) {
            writeInt(map.keyAt(i));
            write.accept(map.valueAt(i));
        }
    }

    // Parcelables that are written with the name of their class.

    public void writeParcelableCreator(Parcelable value) {
        writeString(value.getClass().getName());
    }

    public Parcelable.Creator<?> readParcelableCreator(ClassLoader loader) {
        return readParcelableCreator(loader, Object.class);
    }

    public <T> Parcelable.Creator<T> readParcelableCreator(ClassLoader loader, Class<T> type) {
        String name = readString();
        return name == null ? null : ParcelValues.creatorOf(name, loader, type);
    }

    public void writeParcelable(Parcelable value, int flags) {
        if (value == null) {
            writeString(null);
            return;
        }
        writeParcelableCreator(value);
        value.writeToParcel(this, flags);
    }

    public <T extends Parcelable> T readParcelable(ClassLoader loader) {
        return (T) readParcelable(loader, Object.class);
    }

    public <T> T readParcelable(ClassLoader loader, Class<T> type) {
        Parcelable.Creator<T> creator = readParcelableCreator(loader, type);
        if (creator instanceof Parcelable.ClassLoaderCreator<T> withLoader) return withLoader.createFromParcel(
            this,
            loader
        );
        return creator == null ? null : creator.createFromParcel(this);
    }

    public <T extends Parcelable> void writeParcelableArray(T[] values, int flags) {
        writeEach(values, i -> writeParcelable(values[i], flags));
    }

    public Parcelable[] readParcelableArray(ClassLoader loader) {
        return readParcelableArray(loader, Parcelable.class);
    }

    public <T> T[] readParcelableArray(ClassLoader loader, Class<T> type) {
        return createObjects(length -> (T[]) Array.newInstance(type, length), () -> readParcelable(loader, type));
    }

    public <T extends Parcelable> void writeParcelableList(List<T> values, int flags) {
        writeAll(values, value -> writeParcelable(value, flags));
    }

    public <T extends Parcelable> List<T> readParcelableList(List<T> into, ClassLoader loader) {
        return readParcelableList(into, loader, (Class<T>) Parcelable.class);
    }

    public <T> List<T> readParcelableList(List<T> into, ClassLoader loader, Class<? extends T> type) {
        copyList(createList(() -> readParcelable(loader, type)), into);
        return into;
    }

    public void writeSerializable(Serializable value) {
        writeString(value == null ? null : value.getClass().getName());
        if (value != null) writeByteArray(ParcelValues.serialize(value));
    }

    public Serializable readSerializable() {
        return readSerializable(null, Serializable.class);
    }

    public <T> T readSerializable(ClassLoader loader, Class<T> type) {
        String name = readString();
        return name == null ? null : ParcelValues.as(type, ParcelValues.deserialize(name, createByteArray(), loader));
    }

    public void writeBundle(Bundle bundle) {
        if (bundle == null) {
            writeInt(NULL);
        } else {
            bundle.writeToParcel(this, 0);
        }
    }

    public Bundle readBundle() {
        return readBundle(null);
    }

    public Bundle readBundle(ClassLoader loader) {
        Bundle bundle = new Bundle(loader);
        return bundle.readContents(this) ? bundle : null;
    }

    public void writePersistableBundle(PersistableBundle bundle) {
        if (bundle == null) {
            writeInt(NULL);
        } else {
            bundle.writeToParcel(this, 0);
        }
    }

    public PersistableBundle readPersistableBundle() {
        return readPersistableBundle(null);
    }

    public PersistableBundle readPersistableBundle(ClassLoader loader) {
        PersistableBundle bundle = new PersistableBundle();
        return bundle.readContents(this) ? bundle : null;
    }

    // Values that are written with their kind.

    public void writeValue(Object value) {
        ParcelValues.write(this, value);
    }

    public Object readValue(ClassLoader loader) {
        return ParcelValues.read(this, loader);
    }

    private <T> T readValue(ClassLoader loader, Class<T> type) {
        return ParcelValues.as(type, readValue(loader));
    }

    public void writeArray(Object[] values) {
        writeEach(values, i -> writeValue(values[i]));
    }

    public Object[] readArray(ClassLoader loader) {
        return readArray(loader, Object.class);
    }

    public <T> T[] readArray(ClassLoader loader, Class<T> type) {
        return createObjects(length -> (T[]) Array.newInstance(type, length), () -> readValue(loader, type));
    }

    public void writeList(List values) {
        writeAll((List<Object>) values, this::writeValue);
    }

    public ArrayList readArrayList(ClassLoader loader) {
        return readArrayList(loader, Object.class);
    }

    public <T> ArrayList<T> readArrayList(ClassLoader loader, Class<? extends T> type) {
        return createList(() -> readValue(loader, type));
    }

    public void readList(List into, ClassLoader loader) {
        readList(into, loader, Object.class);
    }

    public <T> void readList(List<? super T> into, ClassLoader loader, Class<T> type) {
        List<T> values = readArrayList(loader, type);
        if (values != null) into.addAll(values);
    }

    public void writeMap(Map map) {
        writeAll(map == null ? null : ((Map<?, ?>) map).entrySet(), entry -> {
            writeValue(entry.getKey());
            writeValue(entry.getValue());
        });
    }

    public HashMap readHashMap(ClassLoader loader) {
        return readHashMap(loader, Object.class, Object.class);
    }

    public <K, V> HashMap<K, V> readHashMap(
        ClassLoader loader,
        Class<? extends K> keyType,
        Class<? extends V> valueType
    ) {
        return createArray(HashMap::new, (map, i) -> map.put(readValue(loader, keyType), readValue(loader, valueType)));
    }

    public void readMap(Map into, ClassLoader loader) {
        readMap(into, loader, Object.class, Object.class);
    }

    public <K, V> void readMap(
        Map<? super K, ? super V> into,
        ClassLoader loader,
        Class<K> keyType,
        Class<V> valueType
    ) {
        for (int left = readLength(); left > 0; left--) into.put(
            readValue(loader, keyType),
            readValue(loader, valueType)
        );
    }

    public <T> void writeSparseArray(SparseArray<T> map) {
        writeSparse(map, this::writeValue);
    }

    public <T> SparseArray<T> readSparseArray(ClassLoader loader) {
        return readSparseArray(loader, (Class<T>) Object.class);
    }

    public <T> SparseArray<T> readSparseArray(ClassLoader loader, Class<? extends T> type) {
        return createArray(SparseArray::new, (map, i) -> map.append(readInt(), readValue(loader, type)));
    }

    public void writeSparseBooleanArray(SparseBooleanArray map) {
        writeInt(map == null ? NULL : map.size());
        for (int i = 0; map != null && i < map.size(); i++) {
            writeInt(map.keyAt(i));
            writeBoolean(map.valueAt(i));
        }
    }

    public SparseBooleanArray readSparseBooleanArray() {
        return createArray(SparseBooleanArray::new, (map, i) -> map.append(readInt(), readBoolean()));
    }

    // Arrays of a fixed shape.

    public <T> void writeFixedArray(T array, int flags, int... dimensions) {
        if (array != null) checkLength(Array.getLength(array), dimensions[0]);
        int[] inner = Arrays.copyOfRange(dimensions, 1, dimensions.length);
        writeEach(array, i -> {
            Object item = Array.get(array, i);
            if (inner.length > 0) {
                writeFixedArray(item, flags, inner);
            } else if (array instanceof IInterface[]) {
                writeStrongInterface((IInterface) item);
            } else if (array instanceof Parcelable[]) {
                writeTypedObject((Parcelable) item, flags);
            } else {
                writeValue(item);
            }
        });
    }

    public <T> void readFixedArray(T into) {
        fill(into, () -> readValue(null));
    }

    public <T, S extends IInterface> void readFixedArray(T into, Function<IBinder, S> asInterface) {
        fill(into, () -> asInterface.apply(readStrongBinder()));
    }

    public <T, S extends Parcelable> void readFixedArray(T into, Parcelable.Creator<S> creator) {
        fill(into, () -> readTypedObject(creator));
    }

    public <T> T createFixedArray(Class<T> type, int... dimensions) {
        return createFixed(type, dimensions, () -> readValue(null));
    }

    public <T, S extends IInterface> T createFixedArray(
        Class<T> type,
        Function<IBinder, S> asInterface,
        int... dimensions
    ) {
        return createFixed(type, dimensions, () -> asInterface.apply(readStrongBinder()));
    }

    public <T, S extends Parcelable> T createFixedArray(
        Class<T> type,
        Parcelable.Creator<S> creator,
        int... dimensions
    ) {
        return createFixed(type, dimensions, () -> readTypedObject(creator));
    }

    private <T> T createFixed(Class<T> type, int[] dimensions, Supplier<?> read) {
        int start = position;
        if (readInt() < 0) return null;
        position = start;
        Class<?> item = type;
        while (item.isArray()) item = item.getComponentType();
        T array = ParcelValues.as(type, Array.newInstance(item, dimensions));
        fill(array, read);
        return array;
    }

    private void fill(Object array, Supplier<?> read) {
        int length = Array.getLength(array);
        checkLength(readInt(), length);
        for (int i = 0; i < length; i++) {
            if (array.getClass().getComponentType().isArray()) {
                fill(Array.get(array, i), read);
            } else {
                Array.set(array, i, read.get());
            }
        }
    }

    private static void checkLength(int length, int wanted) {
        if (length != wanted) throw new BadParcelableException(
            "Bad length: expected " + wanted + ", but got " + length
        );
    }
}
