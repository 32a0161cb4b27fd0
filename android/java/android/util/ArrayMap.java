package android.util;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** A map in order of hash code, which shows in its indices and in a Bundle's keys. Equal codes keep their order. */
@SuppressWarnings("unchecked")
public final class ArrayMap<K, V> implements Map<K, V> {

    private int[] hashes = {};
    private Object[] keys = {};
    private Object[] values = {};
    private int size;

    public ArrayMap() {}

    public ArrayMap(int capacity) {
        ensureCapacity(capacity);
    }

    public ArrayMap(ArrayMap<K, V> other) {
        if (other != null) putAll(other);
    }

    public void ensureCapacity(int capacity) {
        if (capacity <= hashes.length) return;
        hashes = Arrays.copyOf(hashes, capacity);
        keys = Arrays.copyOf(keys, capacity);
        values = Arrays.copyOf(values, capacity);
    }

    /** If the key is absent, returns the complement of where it would go. */
    public int indexOfKey(Object key) {
        int hash = Objects.hashCode(key);
        int end = Arrays.binarySearch(hashes, 0, size, hash);
        if (end < 0) return end;
        while (end < size && hashes[end] == hash) end++;
        for (int i = end - 1; i >= 0 && hashes[i] == hash; i--) {
            if (Objects.equals(key, keys[i])) return i;
        }
        return ~end;
    }

    public int indexOfValue(Object value) {
        for (int i = 0; i < size; i++) {
            if (Objects.equals(value, values[i])) return i;
        }
        return -1;
    }

    private int checked(int index) {
        if (index < 0 || index >= size) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    private void move(int from, int to) {
        System.arraycopy(hashes, from, hashes, to, size - from);
        System.arraycopy(keys, from, keys, to, size - from);
        System.arraycopy(values, from, values, to, size - from);
        size += to - from;
    }

    public K keyAt(int index) {
        return (K) keys[checked(index)];
    }

    public V valueAt(int index) {
        return (V) values[checked(index)];
    }

    public V setValueAt(int index, V value) {
        V old = valueAt(index);
        values[index] = value;
        return old;
    }

    public V removeAt(int index) {
        V old = valueAt(index);
        move(index + 1, index);
        keys[size] = null;
        values[size] = null;
        return old;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public void clear() {
        Arrays.fill(keys, 0, size, null);
        Arrays.fill(values, 0, size, null);
        size = 0;
    }

    @Override
    public boolean containsKey(Object key) {
        return indexOfKey(key) >= 0;
    }

    @Override
    public boolean containsValue(Object value) {
        return indexOfValue(value) >= 0;
    }

    @Override
    public V get(Object key) {
        int index = indexOfKey(key);
        return index < 0 ? null : valueAt(index);
    }

    @Override
    public V put(K key, V value) {
        int index = indexOfKey(key);
        if (index >= 0) return setValueAt(index, value);
        index = ~index;
        if (size == hashes.length) ensureCapacity(2 * size + 4);
        move(index, index + 1);
        hashes[index] = Objects.hashCode(key);
        keys[index] = key;
        values[index] = value;
        return null;
    }

    @Override
    public V remove(Object key) {
        int index = indexOfKey(key);
        return index < 0 ? null : removeAt(index);
    }

    public void putAll(ArrayMap<? extends K, ? extends V> other) {
        for (int i = 0; i < other.size; i++) put(other.keyAt(i), other.valueAt(i));
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        other.forEach(this::put);
    }

    public boolean containsAll(Collection<?> wanted) {
        return keySet().containsAll(wanted);
    }

    public boolean removeAll(Collection<?> unwanted) {
        int before = size;
        for (Object key : unwanted.toArray()) remove(key);
        return size != before;
    }

    public boolean retainAll(Collection<?> wanted) {
        return keySet().retainAll(wanted);
    }

    private <T> Iterator<T> iterate(IntFunction<T> itemAt) {
        return new Iterator<>() {
            private int next;
            private boolean canRemove;

            @Override
            public boolean hasNext() {
                return next < size;
            }

            @Override
            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                canRemove = true;
                return itemAt.apply(next++);
            }

            @Override
            public void remove() {
                if (!canRemove) throw new IllegalStateException();
                canRemove = false;
                removeAt(--next);
            }
        };
    }

    @Override
    public Set<K> keySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return size;
            }

            @Override
            public Iterator<K> iterator() {
                return iterate(ArrayMap.this::keyAt);
            }

            @Override
            public boolean contains(Object key) {
                return containsKey(key);
            }
        };
    }

    @Override
    public Collection<V> values() {
        return new AbstractCollection<>() {
            @Override
            public int size() {
                return size;
            }

            @Override
            public Iterator<V> iterator() {
                return iterate(ArrayMap.this::valueAt);
            }
        };
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return size;
            }

            @Override
            public Iterator<Entry<K, V>> iterator() {
                return iterate(ArrayMap.this::entryAt);
            }
        };
    }

    private Entry<K, V> entryAt(int index) {
        return new AbstractMap.SimpleEntry<>(keyAt(index), valueAt(index)) {
            @Override
            public V setValue(V value) {
                put(getKey(), value);
                return super.setValue(value);
            }
        };
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Map<?, ?> map) || map.size() != size) return false;
        for (Entry<?, ?> entry : map.entrySet()) {
            int index = indexOfKey(entry.getKey());
            if (index < 0 || !Objects.equals(values[index], entry.getValue())) return false;
        }
        return true;
    }

    @Override
    public int hashCode() {
        return entrySet().hashCode();
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < size; i++) {
            text.add((keys[i] == this ? "(this Map)" : keys[i]) + "=" + (values[i] == this ? "(this Map)" : values[i]));
        }
        return text.toString();
    }
}
