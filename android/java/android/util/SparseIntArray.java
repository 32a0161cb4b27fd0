package android.util;

public class SparseIntArray implements Cloneable {

    private SparseLongArray map;

    public SparseIntArray() {
        map = new SparseLongArray();
    }

    public SparseIntArray(int capacity) {
        map = new SparseLongArray(capacity);
    }

    public int size() {
        return map.size();
    }

    public void clear() {
        map.clear();
    }

    public int get(int key) {
        return get(key, 0);
    }

    public int get(int key, int fallback) {
        return (int) map.get(key, fallback);
    }

    public void put(int key, int value) {
        map.put(key, value);
    }

    public void append(int key, int value) {
        map.append(key, value);
    }

    public void delete(int key) {
        map.delete(key);
    }

    public void removeAt(int index) {
        map.removeAt(index);
    }

    public int keyAt(int index) {
        return map.keyAt(index);
    }

    public int valueAt(int index) {
        return (int) map.valueAt(index);
    }

    public void setValueAt(int index, int value) {
        map.put(keyAt(index), value);
    }

    public int indexOfKey(int key) {
        return map.indexOfKey(key);
    }

    public int indexOfValue(int value) {
        return map.indexOfValue(value);
    }

    @Override
    public SparseIntArray clone() {
        try {
            SparseIntArray copy = (SparseIntArray) super.clone();
            copy.map = map.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public String toString() {
        return map.toString();
    }
}
