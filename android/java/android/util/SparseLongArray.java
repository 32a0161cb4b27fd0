package android.util;

import java.util.Arrays;
import java.util.StringJoiner;

/** A map from ints to longs, in order of key. Unlike in a SparseArray, a removal moves the later entries at once. */
public class SparseLongArray implements Cloneable {

    private int[] keys;
    private long[] values;
    private int size;

    public SparseLongArray() {
        this(0);
    }

    public SparseLongArray(int capacity) {
        keys = new int[capacity];
        values = new long[capacity];
    }

    private int checked(int index) {
        if (index < 0 || index >= size) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    private void move(int from, int to) {
        System.arraycopy(keys, from, keys, to, size - from);
        System.arraycopy(values, from, values, to, size - from);
        size += to - from;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public long get(int key) {
        return get(key, 0);
    }

    public long get(int key, long fallback) {
        int index = indexOfKey(key);
        return index < 0 ? fallback : values[index];
    }

    public void put(int key, long value) {
        int index = indexOfKey(key);
        if (index < 0) {
            if (size == keys.length) {
                keys = Arrays.copyOf(keys, 2 * size + 4);
                values = Arrays.copyOf(values, keys.length);
            }
            index = ~index;
            move(index, index + 1);
            keys[index] = key;
        }
        values[index] = value;
    }

    public void append(int key, long value) {
        put(key, value);
    }

    public void delete(int key) {
        int index = indexOfKey(key);
        if (index >= 0) removeAt(index);
    }

    public void removeAt(int index) {
        move(checked(index) + 1, index);
    }

    public int keyAt(int index) {
        return keys[checked(index)];
    }

    public long valueAt(int index) {
        return values[checked(index)];
    }

    public int indexOfKey(int key) {
        return Arrays.binarySearch(keys, 0, size, key);
    }

    public int indexOfValue(long value) {
        for (int i = 0; i < size; i++) {
            if (values[i] == value) return i;
        }
        return -1;
    }

    boolean hasSameEntries(SparseLongArray other) {
        return (
            Arrays.equals(keys, 0, size, other.keys, 0, other.size) &&
            Arrays.equals(values, 0, size, other.values, 0, other.size)
        );
    }

    @Override
    public SparseLongArray clone() {
        try {
            SparseLongArray copy = (SparseLongArray) super.clone();
            copy.keys = keys.clone();
            copy.values = values.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < size; i++) text.add(keys[i] + "=" + values[i]);
        return text.toString();
    }
}
