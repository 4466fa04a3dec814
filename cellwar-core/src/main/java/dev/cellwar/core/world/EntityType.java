package dev.cellwar.core.world;

import java.util.List;

/** What a kind of entity is: immutable data. Each rule set has a class of its own for this. */
public interface EntityType {
    /** Returns the lower-case name under which it is registered. */
    String id();

    /** Returns the attributes that each such entity carries. */
    List<Attribute> attributes();

    /** Returns the value that one of its attributes has at first. */
    default long startingValue(Attribute attribute) {
        return 0;
    }

    /** Returns its abilities, in the order in which they are tried. */
    List<? extends Ability<?, ?>> abilities();

    /** Returns the types of the effects that its abilities cause. */
    default List<? extends EffectType> effects() {
        return List.of();
    }

    /** Returns the side of the square of cells that it takes; 0 takes none. */
    default int footprint() {
        return 1;
    }

    /** Returns how far it sees, by Chebyshev distance from the nearest of its cells, in a world with fog. */
    default int sight() {
        return 0;
    }

    /** Returns how many {@linkplain Entity#actionsLeft actions} it has when a turn begins. */
    default int actionsPerTurn() {
        return 1;
    }

    /** Returns when it acts in a turn: every entity of phase 0 goes before those of phase 1, and so on. */
    default int phase() {
        return 0;
    }
}
