package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import java.util.List;

/**
 * Grows as fast as is safe, and weighs each exchange. It scores the actions of the units at the
 * front, in units gained or lost, and plays the best first.
 */
final class StrongBot implements Bot<CellWarMove, CellWarView> {
    /** Past this many the rear is full, and more Factories only block each other. */
    private static final int FACTORIES = 9;
    /** A new Fortification needs four turns; enemies nearer than this arrive before it pays. */
    private static final int SAFE_DISTANCE = 3;

    private static final double FACTORY_WORTH = 3;
    private static final double STEP_WORTH = 0.1;

    private final Chance random;

    StrongBot(long seed) {
        random = Chance.seeded(seed);
    }

    @Override
    public CellWarMove choose(Observation<CellWarMove, CellWarView> observation) {
        Field field = new Field(observation.view());
        List<OwnUnit> ready = field.view.readyUnits();
        if (ready.isEmpty()) {
            return CellWarMove.END_TURN;
        }
        // The front goes first, which also makes room for those behind it.
        int front = ready.stream()
                .mapToInt(unit -> field.enemyDistance(unit.position()))
                .min()
                .orElseThrow();
        List<OwnUnit> first = ready.stream()
                .filter(unit -> field.enemyDistance(unit.position()) == front)
                .limit(front == 1 ? 12 : 1)
                .toList();
        CellWarMove best = CellWarMove.END_TURN;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (OwnUnit unit : first) {
            Position goal = field.goal(unit.position(), random);
            for (Direction direction : unit.validActions()) {
                double score = score(field, unit, direction, goal) + random.below(100) * 1e-4;
                if (score > bestScore) {
                    best = unit.towards(direction);
                    bestScore = score;
                }
            }
        }
        return best;
    }

    private static double score(Field field, OwnUnit unit, Direction direction, Position goal) {
        Position target = unit.position().towards(direction);
        OtherUnit enemy = field.enemyAt(target);
        if (direction == Direction.STAY) {
            return staying(field, unit);
        } else if (enemy == null) {
            double progress = Math.sqrt(Field.straightDistance(unit.position(), goal))
                    - Math.sqrt(Field.straightDistance(target, goal));
            // A new Infantry beside an enemy shields its Factory, and costs no move.
            double risk = Field.isFactory(unit) ? danger(field, unit, target) / 4 : danger(field, unit, target);
            return STEP_WORTH * progress - risk - crowding(field, unit, target);
        } else if (Field.isFortified(enemy)) {
            return field.readyAround(target, unit) > 0 ? worth(enemy) - 0.7 : worth(enemy) - 2;
        }
        return 1 + worth(enemy) - danger(field, unit, target) / 2;
    }

    private static double staying(Field field, OwnUnit unit) {
        Position cell = unit.position();
        int distance = field.enemyDistance(cell);
        int standing = unit.unitType().turnsStanding();
        boolean hasRoom = field.around(
                                cell,
                                other -> other instanceof OwnUnit
                                        && (Field.isFactory(other) || Field.isFortified(other)))
                        .size()
                <= 2;
        if (standing == Fortification.TYPE.levels()) {
            // It would become a Factory, which cannot defend itself.
            return distance <= 1 ? -FACTORY_WORTH : distance == 2 && field.builders() > 1 ? -0.2 : 1;
        } else if (distance < SAFE_DISTANCE) {
            // Dug in, it costs the enemy a unit.
            return 0.02;
        }
        return standing > 0 || (hasRoom && field.builders() < FACTORIES) ? 1 : -1;
    }

    /** Returns the expected loss from ending on a cell: the unit, less the attacker if a neighbour can avenge it. */
    private static double danger(Field field, OwnUnit unit, Position cell) {
        int threats = field.threats(cell);
        if (threats == 0) {
            return 0;
        }
        int avengers = field.around(
                        cell, other -> other instanceof OwnUnit && other.id() != unit.id() && !Field.isFactory(other))
                .size();
        return avengers == 0 ? 1 : avengers > threats ? 0.03 : 0.3;
    }

    /** Returns the cost of taking a cell that one of the player's Factories needs. */
    private static double crowding(Field field, OwnUnit unit, Position cell) {
        double cost = 0;
        for (Unit factory : field.around(cell, other -> other instanceof OwnUnit && Field.isFactory(other))) {
            boolean alreadyBeside = !Field.isFactory(unit) && unit.position().distanceTo(factory.position()) == 1;
            int room = field.emptyAround(factory.position());
            cost += alreadyBeside ? 0.02 : room <= 1 ? FACTORY_WORTH : room == 2 ? 0.3 : 0.02;
        }
        return cost;
    }

    private static double worth(Unit unit) {
        return Field.isFactory(unit) ? FACTORY_WORTH : 1 + 0.3 * unit.unitType().turnsStanding();
    }
}
