package dev.cellwar.core.world;

import dev.cellwar.core.world.PlaceNode.Place;
import java.util.ArrayList;
import java.util.List;

/** Where a world's entities are, for range queries. A world builds it on the first query, and keeps it up. */
final class Places<T extends EntityType> {
    /** The types that it counts; a place's kind is an index here. */
    final List<T> kinds = new ArrayList<>();

    PlaceNode root = new PlaceNode.Leaf();

    Places(List<Entity<T>> entities) {
        entities.stream().map(Entity::type).distinct().forEach(kinds::add);
        entities.forEach(this::add);
    }

    boolean knows(T type) {
        return kinds.contains(type);
    }

    void add(Entity<T> entity) {
        root = root.with(of(entity), kinds.size());
    }

    void remove(Entity<T> entity) {
        root = root.without(of(entity));
    }

    /** Notes a move that the entity is about to make. */
    void move(Entity<T> entity, long x, long y) {
        Place from = of(entity);
        root = root.moved(from, new Place((int) x, (int) y, from.id(), from.kind()), kinds.size());
    }

    Place of(Entity<T> entity) {
        return new Place((int) entity.x, (int) entity.y, entity.id(), kinds.indexOf(entity.type()));
    }
}
