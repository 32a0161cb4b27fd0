package android.util;

public class SparseLongArray implements Cloneable {

    private LongSparseArray<Long> map = new LongSparseArray<>();

    public SparseLongArray() {}

    public SparseLongArray(int capacity) {}

    public int size() {
        return map.size();
    }

    public void clear() {
        map.clear();
    }

    public long get(int key) {
        return get(key, 0);
    }

    public long get(int key, long fallback) {
        return map.get(key, fallback);
    }

    public void put(int key, long value) {
        map.put(key, value);
    }

    public void append(int key, long value) {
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

    public long valueAt(int index) {
        return map.valueAt(index);
    }

    public void setValueAt(int index, long value) {
        map.setValueAt(index, value);
    }

    public int indexOfKey(int key) {
        return map.indexOfKey(key);
    }

    public int indexOfValue(long value) {
        return map.indexOfEqual(value);
    }

    @Override
    public SparseLongArray clone() {
        SparseLongArray copy = new SparseLongArray();
        copy.map = map.clone();
        return copy;
    }

    @Override
    public String toString() {
        return map.toString();
    }
}
