package android.os;

import android.util.ArrayMap;
import android.util.Log;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Set;

/** One that comes from a parcel is read on first use, so that it can be given a class loader until then. */
public class BaseBundle {

    private static final int MAGIC = 0x4C444E42;

    private final ArrayMap<String, Object> values = new ArrayMap<>();
    /** The values that have yet to be read, or null. */
    private Parcel unread;
    ClassLoader loader;

    BaseBundle() {}

    final synchronized ArrayMap<String, Object> values() {
        if (unread != null) {
            Parcel in = unread;
            unread = null;
            for (int left = in.readInt(); left > 0 && in.dataAvail() > 0; left--) values.put(
                in.readString(),
                in.readValue(loader)
            );
        }
        return values;
    }

    /** Returns a value, or the fallback if it is null or of another type. */
    final <T> T get(String key, Class<T> type, T fallback) {
        Object value = get(key);
        if (type.isInstance(value)) return type.cast(value);
        if (value != null) {
            String found =
                "Key " + key + " expected " + type.getSimpleName() + " but value was a " + value.getClass().getName();
            Log.w("Bundle", found + ".  The default value " + fallback + " was returned.");
        }
        return fallback;
    }

    /** Not in the API. */
    public final void putObject(String key, Object value) {
        put(key, value);
    }

    final void put(String key, Object value) {
        values().put(key, value);
    }

    final void putCopiesOf(BaseBundle other) {
        loader = other.loader;
        other.values().forEach((key, value) -> put(key, copyOf(value)));
    }

    private static Object copyOf(Object value) {
        if (value instanceof Bundle bundle) return bundle.deepCopy();
        if (value instanceof PersistableBundle bundle) return bundle.deepCopy();
        if (value instanceof ArrayList<?> list) {
            ArrayList<Object> copy = new ArrayList<>(list);
            copy.replaceAll(BaseBundle::copyOf);
            return copy;
        }
        if (value == null || !value.getClass().isArray()) return value;
        Class<?> item = value.getClass().getComponentType();
        if (!item.isPrimitive() && item != String.class) return value;
        int length = Array.getLength(value);
        Object copy = Array.newInstance(item, length);
        System.arraycopy(value, 0, copy, 0, length);
        return copy;
    }

    /** Writes the length of the values, which is 0 if there are none, and then a mark and the values. */
    final synchronized void writeContents(Parcel out) {
        Parcel contents = unread;
        if (contents == null && values.isEmpty()) {
            out.writeInt(0);
            return;
        }
        if (contents == null) {
            contents = Parcel.obtain();
            contents.writeInt(values.size());
            for (int i = 0; i < values.size(); i++) {
                contents.writeString(values.keyAt(i));
                contents.writeValue(values.valueAt(i));
            }
        }
        out.writeInt(contents.dataSize());
        out.writeInt(MAGIC);
        out.appendFrom(contents, 0, contents.dataSize());
    }

    /** Returns false if the parcel holds null. */
    final synchronized boolean readContents(Parcel in) {
        int length = in.readInt();
        clear();
        if (length <= 0) return length == 0;
        int magic = in.readInt();
        if (magic != MAGIC) throw new IllegalStateException(
            "Bad magic number for Bundle: 0x" + Integer.toHexString(magic)
        );
        unread = Parcel.obtain();
        unread.appendFrom(in, in.dataPosition(), length);
        unread.setDataPosition(0);
        in.setDataPosition(in.dataPosition() + length);
        return true;
    }

    final synchronized Parcel unread() {
        return unread;
    }

    final synchronized String describe(String kind) {
        return kind + "[" + (unread != null ? "mParcelledData.dataSize=" + unread.dataSize() : values) + "]";
    }

    public int size() {
        return values().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public void clear() {
        unread = null;
        values.clear();
    }

    public boolean containsKey(String key) {
        return values().containsKey(key);
    }

    public Object get(String key) {
        return values().get(key);
    }

    public void remove(String key) {
        values().remove(key);
    }

    public Set<String> keySet() {
        return values().keySet();
    }

    public void putAll(PersistableBundle bundle) {
        values().putAll(bundle.values());
    }

    public void putBoolean(String key, boolean value) {
        put(key, value);
    }

    public boolean getBoolean(String key) {
        return getBoolean(key, false);
    }

    public boolean getBoolean(String key, boolean fallback) {
        return get(key, Boolean.class, fallback);
    }

    public void putInt(String key, int value) {
        put(key, value);
    }

    public int getInt(String key) {
        return getInt(key, 0);
    }

    public int getInt(String key, int fallback) {
        return get(key, Integer.class, fallback);
    }

    public void putLong(String key, long value) {
        put(key, value);
    }

    public long getLong(String key) {
        return getLong(key, 0);
    }

    public long getLong(String key, long fallback) {
        return get(key, Long.class, fallback);
    }

    public void putDouble(String key, double value) {
        put(key, value);
    }

    public double getDouble(String key) {
        return getDouble(key, 0);
    }

    public double getDouble(String key, double fallback) {
        return get(key, Double.class, fallback);
    }

    public void putString(String key, String value) {
        put(key, value);
    }

    public String getString(String key) {
        return getString(key, null);
    }

    public String getString(String key, String fallback) {
        return get(key, String.class, fallback);
    }

    public void putBooleanArray(String key, boolean[] value) {
        put(key, value);
    }

    public boolean[] getBooleanArray(String key) {
        return get(key, boolean[].class, null);
    }

    public void putIntArray(String key, int[] value) {
        put(key, value);
    }

    public int[] getIntArray(String key) {
        return get(key, int[].class, null);
    }

    public void putLongArray(String key, long[] value) {
        put(key, value);
    }

    public long[] getLongArray(String key) {
        return get(key, long[].class, null);
    }

    public void putDoubleArray(String key, double[] value) {
        put(key, value);
    }

    public double[] getDoubleArray(String key) {
        return get(key, double[].class, null);
    }

    public void putStringArray(String key, String[] value) {
        put(key, value);
    }

    public String[] getStringArray(String key) {
        return get(key, String[].class, null);
    }
}
