package dev.cellwar.core.world;

import dev.cellwar.core.json.JsonForm;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Immutable values that a rule set keeps with a world, or with one of its entities. */
public final class Values implements JsonForm<Map<String, Map<Integer, Object>>> {
    private static final int WORLD = 0;

    /** By key, then by entity id. */
    private final Map<String, @Nullable Object[]> byKey = new HashMap<>();

    Values() {}

    Values(Values original) {
        original.byKey.forEach((name, byId) -> byKey.put(name, byId.clone()));
    }

    /** Returns a value of the world, or null. */
    public <V> @Nullable V get(Key<V> key) {
        return get(key, WORLD);
    }

    /** Returns a value of an entity, or null. */
    public <V> @Nullable V get(Key<V> key, Entity<?> holder) {
        return get(key, holder.id());
    }

    /** Sets a value of the world, or with null removes it. */
    public <V> void set(Key<V> key, @Nullable V value) {
        set(key, WORLD, value);
    }

    /** Sets a value of an entity, or with null removes it. */
    public <V> void set(Key<V> key, Entity<?> holder, @Nullable V value) {
        set(key, holder.id(), value);
    }

    @Override
    public Map<String, Map<Integer, Object>> jsonForm() {
        Map<String, Map<Integer, Object>> form = new TreeMap<>();
        byKey.forEach((name, byId) -> {
            for (int id = 0; id < byId.length; id++) {
                if (byId[id] != null) {
                    form.computeIfAbsent(name, unused -> new TreeMap<>()).put(id, byId[id]);
                }
            }
        });
        return form;
    }

    private <V> @Nullable V get(Key<V> key, int id) {
        Object[] byId = byKey.get(key.name());
        return byId != null && id < byId.length ? key.type().cast(byId[id]) : null;
    }

    private <V> void set(Key<V> key, int id, @Nullable V value) {
        Object[] byId = byKey.get(key.name());
        if (byId == null || id >= byId.length) {
            byId = byId == null ? new Object[id + 1] : Arrays.copyOf(byId, 2 * id);
            byKey.put(key.name(), byId);
        }
        byId[id] = value;
    }
}
