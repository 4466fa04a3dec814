package dev.cellwar.core.world;

import org.jspecify.annotations.Nullable;

/** One owner's living entities, linked in order of creation. */
final class Roster<T extends EntityType> {
    private @Nullable Entity<T> first;
    private @Nullable Entity<T> last;

    /** Returns the entity after one, or with null the first. */
    @Nullable
    Entity<T> after(@Nullable Entity<T> entity) {
        return entity == null ? first : entity.younger;
    }

    boolean isEmpty() {
        return first == null;
    }

    void add(Entity<T> entity) {
        link(last, entity);
        link(entity, null);
    }

    void remove(Entity<T> entity) {
        link(entity.older, entity.younger);
    }

    private void link(@Nullable Entity<T> older, @Nullable Entity<T> younger) {
        if (older == null) {
            first = younger;
        } else {
            older.younger = younger;
        }
        if (younger == null) {
            last = older;
        } else {
            younger.older = older;
        }
    }
}
