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

/** Plays a strategy: its attacks first, and then the other units from the front. */
final class Opponent implements Bot<CellWarMove, CellWarView> {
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
                    double worth = strategy.attack(field, unit, enemy);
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
