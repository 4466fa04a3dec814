package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.ID;
import static dev.cellwar.rules.tactics.Attributes.STARTING_HP;

import dev.cellwar.core.world.Entity;
import java.util.LinkedHashMap;
import java.util.Map;

/** The damage and healing of one action, or of one round's effects. Nothing else changes hit points. */
final class HitPointChanges {
    private record Change(long sourceId, Entity<UnitType> target, boolean heals) {
        @Override
        public int hashCode() {
            return 0x9E3779B9 * Long.hashCode(sourceId) + target.id();
        }
    }

    /** A merged change stands where its first part did. */
    private final Map<Change, Long> amounts = new LinkedHashMap<>(2);

    void damage(long sourceId, Entity<UnitType> target, long amount) {
        amounts.merge(new Change(sourceId, target, false), amount, HitPointChanges::saturatedSum);
    }

    void heal(long sourceId, Entity<UnitType> target, long amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("healing is 0 or more, not " + amount);
        }
        amounts.merge(new Change(sourceId, target, true), amount, HitPointChanges::saturatedSum);
    }

    void apply(Round round) {
        amounts.forEach((change, amount) -> {
            if (change.target.isAlive() && change.heals) {
                applyHealing(round, change.sourceId, change.target, amount);
            } else if (change.target.isAlive()) {
                applyDamage(round, change.sourceId, change.target, amount);
            }
        });
    }

    private static void applyDamage(Round round, long sourceId, Entity<UnitType> target, long damage) {
        long hp = Math.max(0, target.get(HP) - damage);
        target.set(HP, hp);
        round.emit(number -> new BattleEvent.UnitAttacked(number, sourceId, target.get(ID), damage, hp));
        if (hp == 0) {
            target.remove();
            round.emit(number -> new BattleEvent.UnitDied(number, target.get(ID)));
        }
    }

    private static void applyHealing(Round round, long sourceId, Entity<UnitType> target, long amount) {
        long gain = Math.min(amount, target.get(STARTING_HP) - target.get(HP));
        if (gain > 0) {
            target.set(HP, target.get(HP) + gain);
            round.markActive();
            round.emit(number -> new BattleEvent.UnitHealed(number, sourceId, target.get(ID), gain, target.get(HP)));
        }
    }

    /** Adds two amounts, stopping at the largest number rather than wrapping round. */
    private static long saturatedSum(long first, long second) {
        return first + second < 0 ? Long.MAX_VALUE : first + second;
    }
}
