package android.util;

public class SparseBooleanArray implements Cloneable {

    private LongSparseArray<Boolean> map = new LongSparseArray<>();

    public SparseBooleanArray() {}

    public SparseBooleanArray(int capacity) {}

    public int size() {
        return map.size();
    }

    public void clear() {
        map.clear();
    }

    public boolean get(int key) {
        return get(key, false);
    }

    public boolean get(int key, boolean fallback) {
        return map.get(key, fallback);
    }

    public void put(int key, boolean value) {
        map.put(key, value);
    }

    public void append(int key, boolean value) {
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

    public boolean valueAt(int index) {
        return map.valueAt(index);
    }

    public void setValueAt(int index, boolean value) {
        map.setValueAt(index, value);
    }

    public int indexOfKey(int key) {
        return map.indexOfKey(key);
    }

    public int indexOfValue(boolean value) {
        return map.indexOfEqual(value);
    }

    @Override
    public SparseBooleanArray clone() {
        SparseBooleanArray copy = new SparseBooleanArray();
        copy.map = map.clone();
        return copy;
    }

    @Override
    public String toString() {
        return map.toString();
    }
}
