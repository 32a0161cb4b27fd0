package android.util;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The methods that a subclass may override are called without the lock, but for sizeOf. */
public class LruCache<K, V> {

    private final LinkedHashMap<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);
    private int size;
    private int maxSize;
    private int hits;
    private int misses;
    private int puts;
    private int creations;
    private int evictions;

    public LruCache(int maxSize) {
        setMaxSize(maxSize);
    }

    private synchronized void setMaxSize(int limit) {
        if (limit <= 0) throw new IllegalArgumentException("maxSize <= 0");
        maxSize = limit;
    }

    public void resize(int limit) {
        setMaxSize(limit);
        trimToSize(limit);
    }

    protected V create(K key) {
        return null;
    }

    protected int sizeOf(K key, V value) {
        return 1;
    }

    protected void entryRemoved(boolean evicted, K key, V oldValue, V newValue) {}

    private int weigh(K key, V value) {
        int weight = value == null ? 0 : sizeOf(key, value);
        if (weight < 0) throw new IllegalStateException("Negative size: " + key + "=" + value);
        return weight;
    }

    public final V get(K key) {
        V found = find(Objects.requireNonNull(key, "key == null"));
        if (found != null) return found;
        V created = create(key);
        if (created == null) return null;
        V rival = addCreated(key, created);
        if (rival == null) {
            trimToSize(maxSize);
            return created;
        }
        entryRemoved(false, key, created, rival);
        return rival;
    }

    private synchronized V find(K key) {
        V found = entries.get(key);
        if (found == null) {
            misses++;
        } else {
            hits++;
        }
        return found;
    }

    /** Returns the value that was put while this one was being created, if any. That one stays. */
    private synchronized V addCreated(K key, V created) {
        creations++;
        V rival = entries.putIfAbsent(key, created);
        if (rival == null) size += weigh(key, created);
        return rival;
    }

    public final V put(K key, V value) {
        if (key == null || value == null) throw new NullPointerException("key == null || value == null");
        V old = replace(key, value);
        if (old != null) entryRemoved(false, key, old, value);
        trimToSize(maxSize);
        return old;
    }

    public final V remove(K key) {
        V old = replace(Objects.requireNonNull(key, "key == null"), null);
        if (old != null) entryRemoved(false, key, old, null);
        return old;
    }

    private synchronized V replace(K key, V value) {
        if (value != null) puts++;
        size += weigh(key, value);
        V old = value == null ? entries.remove(key) : entries.put(key, value);
        size -= weigh(key, old);
        return old;
    }

    public void trimToSize(int limit) {
        for (Pair<K, V> gone = evictAbove(limit); gone != null; gone = evictAbove(limit)) {
            entryRemoved(true, gone.first, gone.second, null);
        }
    }

    private synchronized Pair<K, V> evictAbove(int limit) {
        if (size < 0 || (entries.isEmpty() && size != 0)) {
            throw new IllegalStateException(getClass().getName() + ".sizeOf() is reporting inconsistent results!");
        }
        if (size <= limit || entries.isEmpty()) return null;
        K eldest = entries.keySet().iterator().next();
        evictions++;
        return Pair.create(eldest, replace(eldest, null));
    }

    public final void evictAll() {
        trimToSize(-1);
    }

    public final synchronized int size() {
        return size;
    }

    public final synchronized int maxSize() {
        return maxSize;
    }

    public final synchronized int hitCount() {
        return hits;
    }

    public final synchronized int missCount() {
        return misses;
    }

    public final synchronized int createCount() {
        return creations;
    }

    public final synchronized int putCount() {
        return puts;
    }

    public final synchronized int evictionCount() {
        return evictions;
    }

    public final synchronized Map<K, V> snapshot() {
        return new LinkedHashMap<>(entries);
    }

    @Override
    public final synchronized String toString() {
        long percent = hits == 0 ? 0 : (100L * hits) / (hits + misses);
        return "LruCache[maxSize=" + maxSize + ",hits=" + hits + ",misses=" + misses + ",hitRate=" + percent + "%]";
    }
}
