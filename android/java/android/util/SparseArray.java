package android.util;

import java.util.Objects;

public class SparseArray<E> implements Cloneable {

    private LongSparseArray<E> map;

    public SparseArray() {
        map = new LongSparseArray<>();
    }

    public SparseArray(int capacity) {
        map = new LongSparseArray<>(capacity);
    }

    public int size() {
        return map.size();
    }

    public void clear() {
        map.clear();
    }

    public boolean contains(int key) {
        return map.indexOfKey(key) >= 0;
    }

    public E get(int key) {
        return map.get(key);
    }

    public E get(int key, E fallback) {
        return map.get(key, fallback);
    }

    public void put(int key, E value) {
        map.put(key, value);
    }

    public void set(int key, E value) {
        map.put(key, value);
    }

    public void append(int key, E value) {
        map.append(key, value);
    }

    public void delete(int key) {
        map.delete(key);
    }

    public void remove(int key) {
        map.delete(key);
    }

    public void removeAt(int index) {
        map.removeAt(index);
    }

    public int keyAt(int index) {
        return (int) map.keyAt(index);
    }

    public E valueAt(int index) {
        return map.valueAt(index);
    }

    public void setValueAt(int index, E value) {
        map.setValueAt(index, value);
    }

    public int indexOfKey(int key) {
        return map.indexOfKey(key);
    }

    public int indexOfValue(E value) {
        return map.indexOfValue(value);
    }

    public void removeAtRange(int index, int count) {
        map.removeAtRange(index, count);
    }

    public boolean contentEquals(SparseArray<?> other) {
        if (other == null || other.size() != size()) return false;
        for (int i = 0; i < size(); i++) {
            if (keyAt(i) != other.keyAt(i) || !Objects.equals(valueAt(i), other.valueAt(i))) return false;
        }
        return true;
    }

    public int contentHashCode() {
        int hash = 0;
        for (int i = 0; i < size(); i++) hash = 31 * (31 * hash + keyAt(i)) + Objects.hashCode(valueAt(i));
        return hash;
    }

    @Override
    @SuppressWarnings("unchecked")
    public SparseArray<E> clone() {
        try {
            SparseArray<E> copy = (SparseArray<E>) super.clone();
            copy.map = map.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public String toString() {
        return map.describe(this);
    }
}
