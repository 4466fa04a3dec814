package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Area;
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

    /** Returns what kind of effect it is. */
    public LastingEffect type() {
        return (LastingEffect) effect.type();
    }

    /** Returns the unit that caused it, which may be dead. */
    public Unit source() {
        return round.unit(effect.source().id());
    }

    /** Returns its cells, or those of its bearer. */
    public Area area() {
        return effect.area();
    }

    /** Returns the number that it was caused with. */
    public long power() {
        return effect.power();
    }

    /** Changes that number, as when a shield wears down. */
    public void setPower(long power) {
        if (round.acceptsRequests()) {
            effect.setPower(power);
        }
    }

    /** Returns how many times it will still work: 1 while it works for the last time. */
    public int roundsLeft() {
        return effect.roundsLeft();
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
        if (round.acceptsRequests()) {
            effect.end();
        }
    }

    /** Returns its bearer, or else the units that {@linkplain Unit#standingOn stand on} its cells. */
    public List<Unit> units() {
        Entity<UnitType> bearer = effect.bearer();
        return bearer == null ? round.standingOn(effect.area()) : List.of(new Unit(round, bearer));
    }

    /** Deals damage as its source's, even if that unit has died. A portion of 0 is not logged. */
    public void damage(Unit target, long amount, Tag... tags) {
        Unit source = source();
        if (amount == 0 || !source.mayHit(target)) {
            return;
        }
        Hit hit = new Hit(amount, List.of(tags));
        long taken = target.damageFrom(source, hit);
        if (taken > 0) {
            round.waves().ask(HitPointChange.damage(source, target, taken, hit.tags()));
            // Its first portion is part of the attack that caused it.
            if (age() == 0) {
                round.markActive();
            }
        }
    }

    /** Restores hit points as its source's doing, up to those that the target began with. */
    public void heal(Unit target, long amount) {
        source().heal(target, amount);
    }

    /** Shows it a real hit, and returns how much gets through. */
    long react(Unit victim, Hit hit) {
        long power = power();
        long left = round.runAs(effect.source().type(), effect, () -> type().react(this, victim, hit));
        if (power() < power && type().reactsTo().contains(Tag.ANY)) {
            // Wearing a shield down leads somewhere.
            round.markActive();
        }
        return Math.max(0, left);
    }
}
