package dev.cellwar.core.world;

import java.util.List;

/** An entity type for the tests of effects, values and range queries. */
record Piece(String id, int footprint, List<EffectType> effects) implements EntityType {
    static final Piece BIRD = new Piece("bird", 0, List.of());
    static final Piece PAWN = new Piece("pawn", 1, List.of());
    static final Piece KEEP = new Piece("keep", 3, List.of());

    @Override
    public List<Attribute> attributes() {
        return List.of();
    }

    @Override
    public List<Ability<?, ?>> abilities() {
        return List.of();
    }
}
