package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Tag;
import java.util.List;

/** One effect in a running battle, as its {@link LastingEffect} sees it. Do not keep it past the call. */
public final class ActiveEffect {
    private final Round round;
    private final Effect<UnitType> effect;

    ActiveEffect(Round round, Effect<UnitType> effect) {
        this.round = round;
        this.effect = effect;
    }

    /** Returns the number that it was caused with. */
    public long power() {
        return effect.power();
    }

    /** Changes that number, as when a shield wears down. */
    public void setPower(long power) {
        effect.setPower(power);
    }

    /** Returns how many times it has worked before. */
    public int age() {
        return effect.age();
    }

    /** Returns whether a hit with a tag that it reacts to has reached it this round. */
    public boolean felt(Tag tag) {
        return effect.felt(tag);
    }

    /** Ends it early. */
    public void end() {
        effect.end();
    }

    /** Returns its bearer, or else the units that {@linkplain Unit#standingOn stand on} its cells. */
    public List<Unit> units() {
        Entity<UnitType> bearer = effect.bearer();
        return bearer == null ? round.standingOn(effect.area()) : List.of(new Unit(round, bearer));
    }

    /** Deals damage as its source's, even if that unit has died. A portion of 0 is not logged. */
    public void damage(Unit target, long amount, Tag... tags) {
        long taken = amount == 0 ? 0 : target.damageFrom(new Hit(amount, List.of(tags)));
        if (taken > 0) {
            round.hitPointChanges().damage(sourceId(), target.entity(), taken);
            // Its first portion is part of the attack that caused it.
            if (age() == 0) {
                round.markActive();
            }
        }
    }

    /** Restores hit points as its source's doing, up to those that the target began with. */
    public void heal(Unit target, long amount) {
        round.hitPointChanges().heal(sourceId(), target.entity(), amount);
    }

    LastingEffect type() {
        return (LastingEffect) effect.type();
    }

    private long sourceId() {
        return effect.source().get(Attributes.ID);
    }
}
