package android.util;

import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;

public final class ArraySet<E> implements Collection<E>, Set<E> {

    private final ArrayMap<E, Boolean> map = new ArrayMap<>();

    public ArraySet() {}

    public ArraySet(int capacity) {
        ensureCapacity(capacity);
    }

    public ArraySet(ArraySet<E> other) {
        if (other != null) addAll(other);
    }

    public ArraySet(Collection<? extends E> items) {
        if (items != null) addAll(items);
    }

    public ArraySet(E[] items) {
        if (items != null) addAll(Arrays.asList(items));
    }

    public void ensureCapacity(int capacity) {
        map.ensureCapacity(capacity);
    }

    public int indexOf(Object item) {
        return map.indexOfKey(item);
    }

    public E valueAt(int index) {
        return map.keyAt(index);
    }

    public E removeAt(int index) {
        E old = valueAt(index);
        map.removeAt(index);
        return old;
    }

    public void addAll(ArraySet<? extends E> other) {
        map.putAll(other.map);
    }

    public boolean removeAll(ArraySet<? extends E> other) {
        return map.removeAll(other);
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean isEmpty() {
        return map.isEmpty();
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public boolean contains(Object item) {
        return map.containsKey(item);
    }

    @Override
    public boolean add(E item) {
        return map.put(item, true) == null;
    }

    @Override
    public boolean remove(Object item) {
        return map.remove(item) != null;
    }

    @Override
    public boolean addAll(Collection<? extends E> items) {
        int before = size();
        for (E item : items) add(item);
        return size() != before;
    }

    @Override
    public boolean containsAll(Collection<?> items) {
        return map.containsAll(items);
    }

    @Override
    public boolean removeAll(Collection<?> items) {
        return map.removeAll(items);
    }

    @Override
    public boolean retainAll(Collection<?> items) {
        return map.retainAll(items);
    }

    @Override
    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        map.keySet().forEach(action);
    }

    @Override
    public Object[] toArray() {
        return map.keySet().toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return map.keySet().toArray(array);
    }

    @Override
    public boolean equals(Object other) {
        return map.keySet().equals(other);
    }

    @Override
    public int hashCode() {
        return map.keySet().hashCode();
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (E item : this) text.add(item == this ? "(this Set)" : String.valueOf(item));
        return text.toString();
    }
}
