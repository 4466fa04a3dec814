package shim.com.fasterxml.jackson.databind.util;

import com.fasterxml.jackson.databind.util.LookupCache;
import java.util.HashMap;
import java.util.Map;

/** Jackson's cache of types. The engine has one thread and a fixed number of types, so a plain map serves. */
public final class LRUMap<K, V> implements LookupCache<K, V> {
    private final Map<K, V> entries;

    public LRUMap(int initialEntries, int maxEntries) {
        entries = new HashMap<>(initialEntries);
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public V get(Object key) {
        return entries.get(key);
    }

    @Override
    public V put(K key, V value) {
        return entries.put(key, value);
    }

    @Override
    public V putIfAbsent(K key, V value) {
        return entries.putIfAbsent(key, value);
    }

    @Override
    public void clear() {
        entries.clear();
    }
}
