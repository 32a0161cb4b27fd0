package android.util;

public class SparseIntArray implements Cloneable {

    private LongSparseArray<Integer> map = new LongSparseArray<>();

    public SparseIntArray() {}

    public SparseIntArray(int capacity) {}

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
        return map.get(key, fallback);
    }

    public void put(int key, int value) {
        map.put(key, value);
    }

    public void append(int key, int value) {
        map.put(key, value);
    }

    public void delete(int key) {
        map.delete(key);
    }

    public void removeAt(int index) {
        map.removeAt(index);
    }

    public int keyAt(int index) {
        return (int) map.keyAt(index);
    }

    public int valueAt(int index) {
        return map.valueAt(index);
    }

    public void setValueAt(int index, int value) {
        map.setValueAt(index, value);
    }

    public int indexOfKey(int key) {
        return map.indexOfKey(key);
    }

    public int indexOfValue(int value) {
        return map.indexOfEqual(value);
    }

    @Override
    public SparseIntArray clone() {
        SparseIntArray copy = new SparseIntArray();
        copy.map = map.clone();
        return copy;
    }

    @Override
    public String toString() {
        return map.toString();
    }
}
