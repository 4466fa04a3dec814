package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Builds three Factories, scouts with the rest and takes sure kills. */
final class BasicBot implements Bot<CellWarMove, CellWarView> {
    private static final int FACTORIES = 3;

    private final Chance random;

    BasicBot(long seed) {
        random = Chance.seeded(seed);
    }

    @Override
    public CellWarMove choose(Observation<CellWarMove, CellWarView> observation) {
        CellWarView view = observation.view();
        List<OwnUnit> ready = view.readyUnits();
        return ready.isEmpty() ? CellWarMove.END_TURN : chooseAction(new KnownMap(view), ready.get(0));
    }

    private CellWarMove chooseAction(KnownMap map, OwnUnit unit) {
        if (!unit.orders().isEmpty()) {
            return new Appraisal(map, unit, map.goal(unit.position(), random), random).bestMove();
        }
        List<Direction> actions = new ArrayList<>(unit.validActions());
        random.shuffle(actions);
        Position goal = map.goal(unit.position(), random);
        Comparator<Direction> best = Comparator.<Direction>comparingInt(direction -> rank(map, unit, direction))
                .thenComparingInt(direction -> map.steps(unit.position().towards(direction), goal));
        return unit.towards(actions.stream().min(best).orElseThrow());
    }

    /** Ranks an action, best first: a kill, building, a safe step, a risky step, standing idle, and a wasted attack. */
    private static int rank(KnownMap map, OwnUnit unit, Direction direction) {
        Position target = unit.position().towards(direction);
        if (map.isNeutral(target)) {
            return Appraisal.gain(map, unit, unit.towards(direction)) > 0 ? 0 : 5;
        }
        OtherUnit enemy = map.enemyAt(target);
        if (enemy != null) {
            // A Fortification is a sure kill only if a second attacker is at hand.
            return !KnownMap.isFortified(enemy) || map.readyAttackers(target, unit) > 0 ? 0 : 5;
        }
        if (direction == Direction.STAY) {
            return KnownMap.isFortified(unit) || map.factoriesBuiltOrBegun() < FACTORIES ? 1 : 4;
        }
        boolean covered = !map.neighbours(target, other -> other instanceof OwnUnit && other.id() != unit.id())
                .isEmpty();
        return map.threatCount(target) == 0 || covered ? 2 : 3;
    }
}
