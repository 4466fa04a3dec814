package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.ID;
import static dev.cellwar.rules.tactics.Attributes.STARTING_HP;

import dev.cellwar.core.world.Entity;
import java.util.LinkedHashMap;
import java.util.Map;

/** The damage and healing of one action, or of one round's effects. Nothing else changes hit points. */
final class Ledger {
    private record Line(long sourceId, Entity<UnitType> target, boolean heals) {
        @Override
        public int hashCode() {
            return 0x9E3779B9 * Long.hashCode(sourceId) + target.id();
        }
    }

    /** A merged line stands where its first part did. */
    private final Map<Line, Long> amounts = new LinkedHashMap<>(2);

    void damage(long sourceId, Entity<UnitType> target, long amount) {
        amounts.merge(new Line(sourceId, target, false), amount, Ledger::sum);
    }

    void heal(long sourceId, Entity<UnitType> target, long amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("healing is 0 or more, not " + amount);
        }
        amounts.merge(new Line(sourceId, target, true), amount, Ledger::sum);
    }

    void settle(Round round) {
        amounts.forEach((line, amount) -> {
            if (line.target.isAlive() && line.heals) {
                restore(round, line.sourceId, line.target, amount);
            } else if (line.target.isAlive()) {
                wound(round, line.sourceId, line.target, amount);
            }
        });
    }

    private static void wound(Round round, long sourceId, Entity<UnitType> target, long damage) {
        long hp = Math.max(0, target.get(HP) - damage);
        target.set(HP, hp);
        round.tell(number -> new BattleEvent.UnitAttacked(number, sourceId, target.get(ID), damage, hp));
        if (hp == 0) {
            target.remove();
            round.tell(number -> new BattleEvent.UnitDied(number, target.get(ID)));
        }
    }

    private static void restore(Round round, long sourceId, Entity<UnitType> target, long amount) {
        long gain = Math.min(amount, target.get(STARTING_HP) - target.get(HP));
        if (gain > 0) {
            target.set(HP, target.get(HP) + gain);
            round.stir();
            round.tell(number -> new BattleEvent.UnitHealed(number, sourceId, target.get(ID), gain, target.get(HP)));
        }
    }

    /** Adds two amounts, stopping at the largest number rather than wrapping round. */
    private static long sum(long first, long second) {
        return first + second < 0 ? Long.MAX_VALUE : first + second;
    }
}
