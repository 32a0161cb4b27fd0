package android.util;

import java.util.Arrays;
import java.util.StringJoiner;

/**
 * A map from longs, in order of key. Removing an entry only marks it. The others keep their indices until something
 * asks for the size or an index, and apps rely on that when they call removeAt several times.
 */
@SuppressWarnings("unchecked")
public class LongSparseArray<E> implements Cloneable {

    private static final Object REMOVED = new Object();

    private long[] keys;
    private Object[] values;
    /** Counts the entries that are marked too. */
    private int used;
    private boolean hasRemoved;

    public LongSparseArray() {
        this(0);
    }

    public LongSparseArray(int capacity) {
        keys = new long[capacity];
        values = new Object[capacity];
    }

    private void compact() {
        if (!hasRemoved) return;
        int kept = 0;
        for (int i = 0; i < used; i++) {
            if (values[i] == REMOVED) continue;
            keys[kept] = keys[i];
            values[kept] = values[i];
            kept++;
        }
        Arrays.fill(values, kept, used, null);
        used = kept;
        hasRemoved = false;
    }

    private int search(long key) {
        return Arrays.binarySearch(keys, 0, used, key);
    }

    private int checked(int index) {
        if (index < 0 || index >= used) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    public int size() {
        compact();
        return used;
    }

    public void clear() {
        Arrays.fill(values, 0, used, null);
        used = 0;
    }

    public E get(long key) {
        return get(key, null);
    }

    public E get(long key, E fallback) {
        int index = search(key);
        return index < 0 || values[index] == REMOVED ? fallback : (E) values[index];
    }

    public void put(long key, E value) {
        if (used == keys.length && search(key) < 0) makeRoom();
        int index = search(key);
        if (index < 0) {
            index = ~index;
            if (index == used || values[index] != REMOVED) {
                System.arraycopy(keys, index, keys, index + 1, used - index);
                System.arraycopy(values, index, values, index + 1, used - index);
                used++;
            }
        }
        keys[index] = key;
        values[index] = value;
    }

    private void makeRoom() {
        compact();
        if (used < keys.length) return;
        keys = Arrays.copyOf(keys, 2 * used + 4);
        values = Arrays.copyOf(values, keys.length);
    }

    public void append(long key, E value) {
        put(key, value);
    }

    public void delete(long key) {
        int index = search(key);
        if (index >= 0) removeAt(index);
    }

    public void remove(long key) {
        delete(key);
    }

    public void removeAt(int index) {
        values[checked(index)] = REMOVED;
        hasRemoved = true;
    }

    void removeAtRange(int index, int count) {
        for (int i = index; i < Math.min(used, index + count); i++) removeAt(i);
    }

    public long keyAt(int index) {
        compact();
        return keys[checked(index)];
    }

    public E valueAt(int index) {
        compact();
        return (E) values[checked(index)];
    }

    public void setValueAt(int index, E value) {
        compact();
        values[checked(index)] = value;
    }

    public int indexOfKey(long key) {
        compact();
        return search(key);
    }

    /** Compares by identity. */
    public int indexOfValue(E value) {
        for (int i = 0; i < size(); i++) {
            if (values[i] == value) return i;
        }
        return -1;
    }

    @Override
    public LongSparseArray<E> clone() {
        try {
            LongSparseArray<E> copy = (LongSparseArray<E>) super.clone();
            copy.keys = keys.clone();
            copy.values = values.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public String toString() {
        return describe(this);
    }

    String describe(Object self) {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < size(); i++) text.add(keys[i] + "=" + (values[i] == self ? "(this Map)" : values[i]));
        return text.toString();
    }
}
