package android.util;

import java.util.StringJoiner;

public class SparseBooleanArray implements Cloneable {

    private SparseLongArray map;

    public SparseBooleanArray() {
        map = new SparseLongArray();
    }

    public SparseBooleanArray(int capacity) {
        map = new SparseLongArray(capacity);
    }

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
        return map.get(key, fallback ? 1 : 0) != 0;
    }

    public void put(int key, boolean value) {
        map.put(key, value ? 1 : 0);
    }

    public void append(int key, boolean value) {
        map.append(key, value ? 1 : 0);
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

    public boolean valueAt(int index) {
        return map.valueAt(index) != 0;
    }

    public void setValueAt(int index, boolean value) {
        map.put(keyAt(index), value ? 1 : 0);
    }

    public int indexOfKey(int key) {
        return map.indexOfKey(key);
    }

    public int indexOfValue(boolean value) {
        return map.indexOfValue(value ? 1 : 0);
    }

    @Override
    public SparseBooleanArray clone() {
        try {
            SparseBooleanArray copy = (SparseBooleanArray) super.clone();
            copy.map = map.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SparseBooleanArray that && map.hasSameEntries(that.map);
    }

    @Override
    public int hashCode() {
        int hash = size();
        for (int i = 0; i < size(); i++) hash = (31 * hash + keyAt(i)) | (int) map.valueAt(i);
        return hash;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < size(); i++) text.add(keyAt(i) + "=" + valueAt(i));
        return text.toString();
    }
}
