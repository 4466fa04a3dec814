package dev.cellwar.core.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The dead that a world remembers, each as and where it was when it died. They take no cells.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Fallen<T extends EntityType> {
    private final BitSet cleared;
    private @Nullable Entity<T>[] byId;
    private int count;
    /** Made on the first query, so that a game that never asks pays nothing. */
    private @Nullable SpatialIndex<T> index;

    @SuppressWarnings({"unchecked", "rawtypes"}) // The array never leaves this class.
    Fallen() {
        cleared = new BitSet();
        byId = new Entity[8];
    }

    Fallen(World<T> world, Fallen<T> original) {
        cleared = (BitSet) original.cleared.clone();
        count = original.count;
        byId = original.byId.clone();
        for (int id = 1; id < byId.length; id++) {
            Entity<T> dead = byId[id];
            if (dead != null) {
                Entity<T> copy = new Entity<>(world, dead);
                copy.alive = false;
                byId[id] = copy;
            }
        }
    }

    /** {@linkplain Entity#remove Removes} a living entity, and remembers it. */
    public void add(Entity<T> entity) {
        if (!entity.alive) {
            throw new IllegalArgumentException("entity " + entity.id() + " is already dead");
        }
        entity.remove();
        if (entity.id() >= byId.length) {
            byId = Arrays.copyOf(byId, Math.max(2 * byId.length, entity.world().created() + 1));
        }
        byId[entity.id()] = entity;
        count++;
        if (index != null && index.hasKind(entity.type())) {
            index.add(entity);
        } else {
            index = null;
        }
    }

    /** Returns how many have been added. */
    public int count() {
        return count;
    }

    /** Returns the one with an id, or null. */
    public @Nullable Entity<T> get(int id) {
        return id > 0 && id < byId.length ? byId[id] : null;
    }

    /** Returns those that lie at some distances from an area, as {@link World#within} does the living. */
    public List<Entity<T>> within(Area from, Function<? super T, Range> rangeOf) {
        if (index == null) {
            List<Entity<T>> lying = new ArrayList<>();
            for (Entity<T> dead : byId) {
                if (dead != null && liesHere(dead)) {
                    lying.add(dead);
                }
            }
            index = new SpatialIndex<>(lying);
        }
        return new RangeQuery<>(this::get, index, from.withoutOverflow(), null, rangeOf);
    }

    /** Returns whether an entity is one of these, and has not been cleared away. */
    public boolean liesHere(Entity<T> entity) {
        return entity.equals(get(entity.id())) && !cleared.get(entity.id());
    }

    /** Takes one off the map, so that only {@link #get} finds it. */
    public void clearAway(Entity<T> entity) {
        if (liesHere(entity)) {
            cleared.set(entity.id());
            if (index != null) {
                index.remove(entity);
            }
        }
    }
}
