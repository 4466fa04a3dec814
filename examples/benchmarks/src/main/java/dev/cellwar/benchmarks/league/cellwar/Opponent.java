package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Position;
import java.util.Comparator;
import java.util.List;

/** Takes every kill, attacks Fortifications in pairs, and moves the other units by a strategy, from the front. */
final class Opponent implements Bot<CellWarMove, CellWarView> {
    /** What a player does when it has nothing to attack. */
    interface Strategy {
        /** Returns where a unit is heading. */
        Position goal(Field field, OwnUnit unit);

        /** Scores digging in or building on, against steps that are worth about 1 for a cell gained. */
        double stay(Field field, OwnUnit unit);

        /** Returns what a step to an empty cell costs, or making an Infantry there. */
        default double cost(Field field, OwnUnit unit, Position to) {
            double risk = field.threats(to) == 0 ? 0 : field.friends(to, unit) >= field.threats(to) ? 0.5 : 3;
            return risk + 2 * field.cramps(to);
        }
    }

    private final Strategy strategy;
    private final Chance random;

    Opponent(Strategy strategy, long seed) {
        this.strategy = strategy;
        random = Chance.seeded(seed);
    }

    @Override
    public CellWarMove choose(Observation<CellWarMove, CellWarView> observation) {
        Field field = new Field(observation.view());
        List<OwnUnit> ready = field.view.readyUnits();
        CellWarMove best = CellWarMove.END_TURN;
        double most = 0;
        for (OwnUnit unit : ready) {
            for (Direction direction : unit.validActions()) {
                if (field.at(unit.position().towards(direction)) instanceof OtherUnit enemy) {
                    double worth = attack(field, unit, enemy);
                    best = worth > most ? unit.towards(direction) : best;
                    most = Math.max(most, worth);
                }
            }
        }
        Position ground = field.enemyGround();
        return most > 0
                ? best
                : ready.stream()
                        .min(Comparator.comparingDouble(unit -> Field.straightDistance(unit.position(), ground)))
                        .map(unit -> move(field, unit))
                        .orElse(CellWarMove.END_TURN);
    }

    private static double attack(Field field, OwnUnit unit, OtherUnit enemy) {
        int attackers = field.attackers(enemy.position());
        double worth = Field.isFactory(enemy) ? 30 : !Field.isDugIn(enemy) ? 20 : attackers >= 2 ? 10 : 0;
        // A target that few can reach goes first, and Infantry is used before a Fortification.
        return worth - 0.5 * attackers - 0.3 * unit.unitType().turnsStanding();
    }

    private CellWarMove move(Field field, OwnUnit unit) {
        Position from = unit.position();
        Position goal = strategy.goal(field, unit);
        Direction best = unit.validActions().get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Direction direction : unit.validActions()) {
            Position to = from.towards(direction);
            double score = random.below(100) * 0.003;
            if (direction == Direction.STAY) {
                score += strategy.stay(field, unit);
            } else if (field.at(to) == null) {
                score += Field.straightDistance(from, goal) - Field.straightDistance(to, goal);
                score -= strategy.cost(field, unit, to);
            } else {
                score -= 50;
            }
            best = score > most ? direction : best;
            most = Math.max(most, score);
        }
        return unit.towards(best);
    }
}
