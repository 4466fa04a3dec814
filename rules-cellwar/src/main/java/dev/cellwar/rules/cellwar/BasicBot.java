package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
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
        Field field = new Field(observation.view());
        List<OwnUnit> ready = field.view.readyUnits();
        if (ready.isEmpty()) {
            return CellWarMove.END_TURN;
        }
        OwnUnit unit = ready.get(0);
        List<Direction> actions = new ArrayList<>(unit.validActions());
        random.shuffle(actions);
        Position goal = field.goal(unit.position(), random);
        Comparator<Direction> best = Comparator.<Direction>comparingInt(direction -> rank(field, unit, direction))
                .thenComparingInt(
                        direction -> unit.position().towards(direction).distanceTo(goal));
        return unit.towards(actions.stream().min(best).orElseThrow());
    }

    /** Ranks an action, best first: a kill, building, a safe step, a risky step, standing idle, and a wasted attack. */
    private static int rank(Field field, OwnUnit unit, Direction direction) {
        Position target = unit.position().towards(direction);
        OtherUnit enemy = field.enemyAt(target);
        if (enemy != null) {
            // A Fortification is a sure kill only if a second attacker is at hand.
            return !Field.isFortified(enemy) || field.readyAround(target, unit) > 0 ? 0 : 5;
        }
        if (direction == Direction.STAY) {
            return Field.isFortified(unit) || field.builders() < FACTORIES ? 1 : 4;
        }
        boolean covered = !field.around(target, other -> other instanceof OwnUnit && other.id() != unit.id())
                .isEmpty();
        return field.threats(target) == 0 || covered ? 2 : 3;
    }
}
