package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * A trait that a unit has now, with where it comes from.
 *
 * @param owner the unit in whose place in spawning order it reacts: the holder of an aura, or else the unit itself
 * @param effect the condition that gives it, if one does
 */
record HeldTrait(
        Trait trait, Entity<UnitType> owner, @Nullable Effect<UnitType> effect) {
    /** Returns the type whose plug-in wrote it. */
    UnitType author() {
        return effect == null ? owner.type() : effect.source().type();
    }

    /** Returns what to {@linkplain Blame blame} if it throws. */
    Object plugin() {
        return effect == null ? owner.type() : effect;
    }
}
