package android.util;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.StringJoiner;

/** A map from longs, in order of key. The other sparse arrays are views of this one. */
public class LongSparseArray<E> implements Cloneable {

    private long[] keys = new long[4];
    private ArrayList<E> values = new ArrayList<>();

    public LongSparseArray() {}

    public LongSparseArray(int capacity) {}

    public int size() {
        return values.size();
    }

    public void clear() {
        values.clear();
    }

    public E get(long key) {
        return get(key, null);
    }

    public void append(long key, E value) {
        put(key, value);
    }

    public void remove(long key) {
        delete(key);
    }

    public long keyAt(int index) {
        return keys[checked(index)];
    }

    public E valueAt(int index) {
        return values.get(checked(index));
    }

    public void setValueAt(int index, E value) {
        values.set(checked(index), value);
    }

    public int indexOfKey(long key) {
        return Arrays.binarySearch(keys, 0, values.size(), key);
    }

    private int checked(int index) {
        if (index < 0 || index >= values.size()) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    public E get(long key, E fallback) {
        int index = indexOfKey(key);
        return index < 0 ? fallback : values.get(index);
    }

    public void put(long key, E value) {
        int index = indexOfKey(key),
            size = values.size();
        if (index >= 0) {
            values.set(index, value);
            return;
        }
        index = ~index;
        if (size == keys.length) keys = Arrays.copyOf(keys, 2 * size);
        System.arraycopy(keys, index, keys, index + 1, size - index);
        keys[index] = key;
        values.add(index, value);
    }

    public void delete(long key) {
        int index = indexOfKey(key);
        if (index >= 0) removeAt(index);
    }

    public void removeAt(int index) {
        values.remove(checked(index));
        System.arraycopy(keys, index + 1, keys, index, values.size() - index);
    }

    /** Compares by identity. */
    public int indexOfValue(E value) {
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i) == value) return i;
        }
        return -1;
    }

    int indexOfEqual(E value) {
        return values.indexOf(value);
    }

    @Override
    public LongSparseArray<E> clone() {
        LongSparseArray<E> copy = new LongSparseArray<>();
        copy.keys = keys.clone();
        copy.values = new ArrayList<>(values);
        return copy;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < values.size(); i++) text.add(keys[i] + "=" + values.get(i));
        return text.toString();
    }
}
