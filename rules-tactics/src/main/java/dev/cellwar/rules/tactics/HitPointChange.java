package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.ID;
import static dev.cellwar.rules.tactics.Attributes.STARTING_HP;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Tag;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the damage, or all the healing, that one unit does to another in one wave. Nothing else changes hit points. */
final class HitPointChange implements Runnable {
    private final Unit source;
    private final Unit target;
    private final boolean heals;
    private long amount;
    private List<Tag> tags;

    private HitPointChange(Unit source, Unit target, boolean heals, long amount, List<Tag> tags) {
        this.source = source;
        this.target = target;
        this.heals = heals;
        this.amount = amount;
        this.tags = tags;
    }

    static HitPointChange damage(Unit source, Unit target, long amount, List<Tag> tags) {
        return new HitPointChange(source, target, false, amount, tags);
    }

    static HitPointChange healing(Unit source, Unit target, long amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("healing is 0 or more, not " + amount);
        }
        return new HitPointChange(source, target, true, amount, List.of());
    }

    /** Takes in an equal change, stopping at the largest number rather than wrapping round. */
    void absorb(HitPointChange later) {
        amount = amount + later.amount < 0 ? Long.MAX_VALUE : amount + later.amount;
        if (!tags.containsAll(later.tags)) {
            tags = Stream.concat(tags.stream(), later.tags.stream()).distinct().toList();
        }
    }

    @Override
    public void run() {
        if (target.isAlive() && heals) {
            landHealing(target.round(), target.entity());
        } else if (target.isAlive()) {
            landDamage(target.round(), target.entity());
        }
    }

    /** Changes are equal if they merge. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HitPointChange change
                && change.heals == heals
                && change.source.equals(source)
                && change.target.equals(target);
    }

    @Override
    public int hashCode() {
        return 0x9E3779B9 * source.hashCode() + target.hashCode();
    }

    private void landDamage(Round round, Entity<UnitType> victim) {
        long before = victim.get(HP);
        long hp = Math.max(0, before - amount);
        victim.set(HP, hp);
        round.emit(number -> new BattleEvent.UnitAttacked(number, source.id(), victim.get(ID), amount, hp));
        if (round.traits().mayHaveAny(source.entity()) || round.traits().mayHaveAny(victim)) {
            Blow blow = new Blow(source, target, amount, before - hp, hp == 0, tags);
            if (source.isAlive()) {
                round.waves().react(source.entity(), trait -> trait.onHitDealt(source, blow));
            }
            round.waves().react(victim, trait -> trait.onHitTaken(target, blow));
        }
        if (hp == 0) {
            Population.kill(target);
        }
    }

    private void landHealing(Round round, Entity<UnitType> patient) {
        long gain = Math.min(amount, patient.get(STARTING_HP) - patient.get(HP));
        if (gain > 0) {
            patient.set(HP, patient.get(HP) + gain);
            round.markActive();
            round.emit(
                    number -> new BattleEvent.UnitHealed(number, source.id(), patient.get(ID), gain, patient.get(HP)));
        }
    }
}
