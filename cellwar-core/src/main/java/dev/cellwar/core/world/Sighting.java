package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.JsonForm;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An entity as it looked at one moment. It never changes.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Sighting<T extends EntityType> implements JsonForm<List<Object>> {
    private final int id;
    private final @Nullable Seat owner;
    private final T type;
    private final long[] values;

    Sighting(int id, @Nullable Seat owner, T type, long[] values) {
        this.id = id;
        this.owner = owner;
        this.type = type;
        this.values = values;
    }

    /** Returns the entity's id. */
    public int id() {
        return id;
    }

    /** Returns the entity's owner, or null in a game without sides. */
    public @Nullable Seat owner() {
        return owner;
    }

    /** Returns what the entity was. */
    public T type() {
        return type;
    }

    /** Returns what one of its attributes was. */
    public long get(Attribute attribute) {
        return values[Entity.attributeIndex(type, attribute)];
    }

    @Override
    public List<Object> jsonForm() {
        return List.of(id, Optional.ofNullable(owner), type.id(), values.clone());
    }
}
