package dev.cellwar.core.world;

import org.jspecify.annotations.Nullable;

/** One owner's living entities, linked in order of creation. */
final class Roster<T extends EntityType> {
    private @Nullable Entity<T> first;
    private @Nullable Entity<T> last;

    /** Returns the entity after one, or with null the first. */
    @Nullable
    Entity<T> after(@Nullable Entity<T> entity) {
        return entity == null ? first : entity.next;
    }

    boolean isEmpty() {
        return first == null;
    }

    void add(Entity<T> entity) {
        link(last, entity);
        link(entity, null);
    }

    void remove(Entity<T> entity) {
        link(entity.previous, entity.next);
    }

    private void link(@Nullable Entity<T> previous, @Nullable Entity<T> next) {
        if (previous == null) {
            first = next;
        } else {
            previous.next = next;
        }
        if (next == null) {
            last = previous;
        } else {
            next.previous = previous;
        }
    }
}
