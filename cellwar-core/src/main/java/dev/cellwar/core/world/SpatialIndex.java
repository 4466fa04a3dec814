package dev.cellwar.core.world;

import dev.cellwar.core.world.SpatialNode.Entry;
import java.util.ArrayList;
import java.util.List;

/** Where a world's entities are, for range queries. A world builds it on the first query, and keeps it up. */
final class SpatialIndex<T extends EntityType> {
    /** The types that it counts; an entry's kind is an index here. */
    final List<T> kinds = new ArrayList<>();

    SpatialNode root = new SpatialNode.Leaf();

    SpatialIndex(List<Entity<T>> entities) {
        entities.stream().map(Entity::type).distinct().forEach(kinds::add);
        entities.forEach(this::add);
    }

    boolean hasKind(T type) {
        return kinds.contains(type);
    }

    void add(Entity<T> entity) {
        root = root.with(entryOf(entity), kinds.size());
    }

    void remove(Entity<T> entity) {
        root = root.without(entryOf(entity));
    }

    /** Notes a move that the entity is about to make. */
    void move(Entity<T> entity, long x, long y) {
        Entry from = entryOf(entity);
        root = root.moved(from, new Entry((int) x, (int) y, from.id(), from.kind()), kinds.size());
    }

    Entry entryOf(Entity<T> entity) {
        return new Entry((int) entity.x, (int) entity.y, entity.id(), kinds.indexOf(entity.type()));
    }
}
