package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Ability;
import dev.cellwar.core.world.Entity;
import java.util.function.Consumer;

/**
 * What a unit does along some of the nine vectors. Whether it can must depend only on the unit and
 * its neighbouring cells, which its owner always sees.
 */
public interface UnitAbility extends Ability<Entity<UnitType>, Direction> {
    /** Moves to a neighbouring cell, or attacks the enemy there. */
    static UnitAbility advance() {
        return new Advance(null);
    }

    /** Stays where it is, and does something to itself. */
    static UnitAbility stay(String id, Consumer<Entity<UnitType>> result) {
        return new Stay(id, result);
    }
}
