package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;

/** A standing rule of one unit type that changes what others can do to it. It holds no state. */
public interface Trait {
    /**
     * Returns the distances at which an action may target such a unit, or {@link Range#NONE}.
     *
     * @param kind {@link Tags#MELEE}, {@link Tags#SHOT} or {@link Tags#SPELL}
     * @param usual the action's own range
     */
    default Range targetedAt(Tag kind, Range usual) {
        return usual;
    }

    /** Returns how much of a hit such a unit takes. */
    default long damageTaken(Unit unit, Hit hit) {
        return hit.amount();
    }
}
