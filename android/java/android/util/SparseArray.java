package android.util;

public class SparseArray<E> implements Cloneable {

    private LongSparseArray<E> map = new LongSparseArray<>();

    public SparseArray() {}

    public SparseArray(int capacity) {}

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
        map.put(key, value);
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
        for (int i = Math.min(map.size(), index + count) - 1; i >= index; i--) map.removeAt(i);
    }

    @Override
    public SparseArray<E> clone() {
        SparseArray<E> copy = new SparseArray<>();
        copy.map = map.clone();
        return copy;
    }

    @Override
    public String toString() {
        return map.toString();
    }
}
