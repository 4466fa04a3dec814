package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Ability;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Something that a unit does to another. An {@link Action} finds the target, and the mechanics log
 * the ability under its id and then what it did, so it emits no events itself.
 */
public interface UnitAbility extends Ability<Unit, Unit> {
    /** Returns an ability that does something to any target. The unit's card names the effects that it causes. */
    static UnitAbility of(String id, BiConsumer<Unit, Unit> perform) {
        return new SimpleAbility(id, perform);
    }

    /** Returns whether a unit that is in range is a valid target. By default, all are. */
    @Override
    default boolean canTarget(Unit actor, Unit target) {
        return true;
    }

    /**
     * Returns whether this could do harm to one of the units in range. Harm that is done keeps a battle
     * going anyway; this keeps it going through a round in which the draws went the other way.
     */
    default boolean couldHarm(Unit actor, List<Unit> inRange) {
        return false;
    }

    /** Returns the effects that it causes, which are registered with its unit. */
    default List<LastingEffect> effects() {
        return List.of();
    }
}
