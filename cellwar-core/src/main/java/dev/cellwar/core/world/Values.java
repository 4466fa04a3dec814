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
    private final Map<String, @Nullable Object[]> columns = new HashMap<>();

    Values() {}

    Values(Values original) {
        original.columns.forEach((name, column) -> columns.put(name, column.clone()));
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
        columns.forEach((name, column) -> {
            for (int id = 0; id < column.length; id++) {
                if (column[id] != null) {
                    form.computeIfAbsent(name, unused -> new TreeMap<>()).put(id, column[id]);
                }
            }
        });
        return form;
    }

    private <V> @Nullable V get(Key<V> key, int id) {
        Object[] column = columns.get(key.name());
        return column != null && id < column.length ? key.type().cast(column[id]) : null;
    }

    private <V> void set(Key<V> key, int id, @Nullable V value) {
        Object[] column = columns.get(key.name());
        if (column == null || id >= column.length) {
            column = column == null ? new Object[id + 1] : Arrays.copyOf(column, 2 * id);
            columns.put(key.name(), column);
        }
        column[id] = value;
    }
}
