package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.EffectType;

/** A kind of effect. It works at the end of the round in which it is caused, and of those that follow. */
public interface LastingEffect extends EffectType {
    /** Does one round's work. */
    void work(ActiveEffect effect);

    /**
     * Returns whether a battle in which nothing else happens must go on for this effect: by default, while its power is
     * above 0. A timer must say yes, and a shield no.
     */
    default boolean hasWorkLeft(ActiveEffect effect) {
        return effect.power() > 0;
    }

    /** Sees a hit with a tag that this {@linkplain #reactsTo reacts to}, and returns how much of it gets through. */
    default long react(ActiveEffect effect, Unit victim, Hit hit) {
        return hit.amount();
    }
}
