package android.os;

import android.internal.AppProcess;
import android.internal.SimpleCreator;
import android.util.Size;
import android.util.SizeF;
import android.util.SparseArray;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;

@SuppressWarnings("unchecked")
public final class Bundle extends BaseBundle implements Cloneable, Parcelable {

    public static final Creator<Bundle> CREATOR = new SimpleCreator<>(Parcel::readBundle, Bundle[]::new);
    public static final Bundle EMPTY = new Bundle();

    public Bundle() {}

    public Bundle(int capacity) {}

    public Bundle(ClassLoader loader) {
        this.loader = loader;
    }

    public Bundle(Bundle other) {
        loader = other.loader;
        putAll(other);
    }

    public Bundle(PersistableBundle other) {
        putAll(other);
    }

    @Override
    public Object clone() {
        return new Bundle(this);
    }

    public Bundle deepCopy() {
        Bundle copy = new Bundle();
        copy.putCopiesOf(this);
        return copy;
    }

    public ClassLoader getClassLoader() {
        return AppProcess.orAppLoader(loader);
    }

    public void setClassLoader(ClassLoader loader) {
        this.loader = loader;
    }

    public void putAll(Bundle other) {
        values().putAll(other.values());
    }

    public void putByte(String key, byte value) {
        put(key, value);
    }

    public byte getByte(String key) {
        return getByte(key, (byte) 0);
    }

    public Byte getByte(String key, byte fallback) {
        return get(key, Byte.class, fallback);
    }

    public void putChar(String key, char value) {
        put(key, value);
    }

    public char getChar(String key) {
        return getChar(key, '\0');
    }

    public char getChar(String key, char fallback) {
        return get(key, Character.class, fallback);
    }

    public void putShort(String key, short value) {
        put(key, value);
    }

    public short getShort(String key) {
        return getShort(key, (short) 0);
    }

    public short getShort(String key, short fallback) {
        return get(key, Short.class, fallback);
    }

    public void putFloat(String key, float value) {
        put(key, value);
    }

    public float getFloat(String key) {
        return getFloat(key, 0);
    }

    public float getFloat(String key, float fallback) {
        return get(key, Float.class, fallback);
    }

    public void putCharSequence(String key, CharSequence value) {
        put(key, value);
    }

    public CharSequence getCharSequence(String key) {
        return getCharSequence(key, null);
    }

    public CharSequence getCharSequence(String key, CharSequence fallback) {
        return get(key, CharSequence.class, fallback);
    }

    public void putSize(String key, Size value) {
        put(key, value);
    }

    public Size getSize(String key) {
        return get(key, Size.class, null);
    }

    public void putSizeF(String key, SizeF value) {
        put(key, value);
    }

    public SizeF getSizeF(String key) {
        return get(key, SizeF.class, null);
    }

    public void putBundle(String key, Bundle value) {
        put(key, value);
    }

    public Bundle getBundle(String key) {
        return get(key, Bundle.class, null);
    }

    public void putBinder(String key, IBinder value) {
        put(key, value);
    }

    public IBinder getBinder(String key) {
        return get(key, IBinder.class, null);
    }

    public void putSerializable(String key, Serializable value) {
        put(key, value);
    }

    public Serializable getSerializable(String key) {
        return get(key, Serializable.class, null);
    }

    public <T extends Serializable> T getSerializable(String key, Class<T> type) {
        return get(key, type, null);
    }

    public void putParcelable(String key, Parcelable value) {
        put(key, value);
    }

    public <T extends Parcelable> T getParcelable(String key) {
        return (T) get(key, Parcelable.class, null);
    }

    public <T> T getParcelable(String key, Class<T> type) {
        return get(key, type, null);
    }

    public void putParcelableArray(String key, Parcelable[] value) {
        put(key, value);
    }

    public Parcelable[] getParcelableArray(String key) {
        return get(key, Parcelable[].class, null);
    }

    public <T> T[] getParcelableArray(String key, Class<T> type) {
        Object[] found = get(key, Object[].class, null);
        Class<T[]> arrayType = (Class<T[]>) type.arrayType();
        if (found == null || arrayType.isInstance(found)) return (T[]) found;
        // An array that has been through a parcel has lost its class.
        try {
            return Arrays.copyOf(found, found.length, arrayType);
        } catch (ArrayStoreException e) {
            return get(key, arrayType, null);
        }
    }

    public void putParcelableArrayList(String key, ArrayList<? extends Parcelable> value) {
        put(key, value);
    }

    public <T extends Parcelable> ArrayList<T> getParcelableArrayList(String key) {
        return get(key, ArrayList.class, null);
    }

    public <T> ArrayList<T> getParcelableArrayList(String key, Class<? extends T> type) {
        return get(key, ArrayList.class, null);
    }

    public void putSparseParcelableArray(String key, SparseArray<? extends Parcelable> value) {
        put(key, value);
    }

    public <T extends Parcelable> SparseArray<T> getSparseParcelableArray(String key) {
        return get(key, SparseArray.class, null);
    }

    public <T> SparseArray<T> getSparseParcelableArray(String key, Class<? extends T> type) {
        return get(key, SparseArray.class, null);
    }

    public void putIntegerArrayList(String key, ArrayList<Integer> value) {
        put(key, value);
    }

    public ArrayList<Integer> getIntegerArrayList(String key) {
        return get(key, ArrayList.class, null);
    }

    public void putStringArrayList(String key, ArrayList<String> value) {
        put(key, value);
    }

    public ArrayList<String> getStringArrayList(String key) {
        return get(key, ArrayList.class, null);
    }

    public void putCharSequenceArrayList(String key, ArrayList<CharSequence> value) {
        put(key, value);
    }

    public ArrayList<CharSequence> getCharSequenceArrayList(String key) {
        return get(key, ArrayList.class, null);
    }

    public void putByteArray(String key, byte[] value) {
        put(key, value);
    }

    public byte[] getByteArray(String key) {
        return get(key, byte[].class, null);
    }

    public void putShortArray(String key, short[] value) {
        put(key, value);
    }

    public short[] getShortArray(String key) {
        return get(key, short[].class, null);
    }

    public void putCharArray(String key, char[] value) {
        put(key, value);
    }

    public char[] getCharArray(String key) {
        return get(key, char[].class, null);
    }

    public void putFloatArray(String key, float[] value) {
        put(key, value);
    }

    public float[] getFloatArray(String key) {
        return get(key, float[].class, null);
    }

    public void putCharSequenceArray(String key, CharSequence[] value) {
        put(key, value);
    }

    public CharSequence[] getCharSequenceArray(String key) {
        return get(key, CharSequence[].class, null);
    }

    public boolean hasFileDescriptors() {
        Parcel unread = unread();
        return unread != null ? unread.hasFileDescriptors() : holdsFiles(values().values());
    }

    private static boolean holdsFiles(Object value) {
        if (value instanceof Parcelable parcelable) return (
            (parcelable.describeContents() & CONTENTS_FILE_DESCRIPTOR) != 0
        );
        if (value instanceof Object[] array) return holdsFiles(Arrays.asList(array));
        if (value instanceof Collection<?> items) {
            for (Object item : items) {
                if (holdsFiles(item)) return true;
            }
        }
        if (value instanceof SparseArray<?> map) {
            for (int i = 0; i < map.size(); i++) {
                if (holdsFiles(map.valueAt(i))) return true;
            }
        }
        return false;
    }

    @Override
    public int describeContents() {
        return hasFileDescriptors() ? CONTENTS_FILE_DESCRIPTOR : 0;
    }

    @Override
    public void writeToParcel(Parcel out, int flags) {
        writeContents(out);
    }

    public void readFromParcel(Parcel in) {
        if (!readContents(in)) throw new RuntimeException("Bad length in parcel");
    }

    @Override
    public String toString() {
        return describe("Bundle");
    }
}
