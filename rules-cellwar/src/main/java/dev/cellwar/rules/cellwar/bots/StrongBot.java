package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Position;
import java.util.List;

/**
 * Grows as fast as is safe, and weighs each exchange. It scores the actions of the units at the
 * front, in units gained or lost, and plays the best first.
 */
final class StrongBot extends UnitBot {
    /** Past this many the rear is full, and more Factories only block each other. */
    private static final int FACTORIES = 9;
    /** A new Fortification needs four turns; enemies nearer than this arrive before it pays. */
    private static final int SAFE_DISTANCE = 3;

    private static final double FACTORY_WORTH = 3;
    private static final double STEP_WORTH = 0.1;

    private final int lastFortificationLevel;

    StrongBot(long seed, int lastFortificationLevel) {
        super(seed);
        this.lastFortificationLevel = lastFortificationLevel;
    }

    @Override
    CellWarMove chooseAction(KnownMap map, List<OwnUnit> ready) {
        // The front goes first, which also makes room for those behind it.
        int front = ready.stream()
                .mapToInt(unit -> map.enemyDistance(unit.position()))
                .min()
                .orElseThrow();
        List<OwnUnit> first = ready.stream()
                .filter(unit -> map.enemyDistance(unit.position()) == front)
                .limit(front == 1 ? 12 : 1)
                .toList();
        CellWarMove best = CellWarMove.END_TURN;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (OwnUnit unit : first) {
            Cancellation.check();
            Position goal = map.goal(unit.position(), random);
            if (!unit.orders().isEmpty()) {
                Appraisal.Scored order = new Appraisal(map, unit, goal, random).bestOrder();
                if (order.score() > bestScore) {
                    best = order.move();
                    bestScore = order.score();
                }
                continue;
            }
            for (Direction direction : unit.validActions()) {
                double score = score(map, unit, direction, goal) + random.below(100) * 1e-4;
                if (score > bestScore) {
                    best = unit.towards(direction);
                    bestScore = score;
                }
            }
        }
        return best;
    }

    private double score(KnownMap map, OwnUnit unit, Direction direction, Position goal) {
        Position target = unit.position().towards(direction);
        OtherUnit enemy = map.enemyAt(target);
        if (direction == Direction.STAY) {
            return stayScore(map, unit);
        } else if (map.isNeutral(target)) {
            double gain = Appraisal.gain(map, unit, unit.towards(direction));
            return gain > 0 ? gain : gain - 1;
        } else if (enemy == null) {
            double progress = map.progress(unit.position(), target, goal);
            // A new Infantry beside an enemy shields its Factory, and costs no move.
            double risk =
                    KnownMap.isFactory(unit) ? expectedLoss(map, unit, target) / 4 : expectedLoss(map, unit, target);
            return STEP_WORTH * progress - risk - factoryBlockingCost(map, unit, target);
        } else if (KnownMap.isFortified(enemy)) {
            return map.readyAttackers(target, unit) > 0 ? worth(enemy) - 0.7 : worth(enemy) - 2;
        }
        return 1 + worth(enemy) - expectedLoss(map, unit, target) / 2;
    }

    private double stayScore(KnownMap map, OwnUnit unit) {
        Position cell = unit.position();
        int distance = map.enemyDistance(cell);
        int standing = unit.unitType().turnsStanding();
        boolean hasRoom = map.neighbours(
                                cell,
                                other -> other instanceof OwnUnit
                                        && (KnownMap.isFactory(other) || KnownMap.isFortified(other)))
                        .size()
                <= 2;
        if (standing == lastFortificationLevel) {
            // It would become a Factory, which cannot defend itself.
            return distance <= 1 ? -FACTORY_WORTH : distance == 2 && map.factoriesBuiltOrBegun() > 1 ? -0.2 : 1;
        } else if (distance < SAFE_DISTANCE) {
            // Dug in, it costs the enemy a unit.
            return 0.02;
        }
        return standing > 0 || (hasRoom && map.factoriesBuiltOrBegun() < FACTORIES) ? 1 : -1;
    }

    /** Returns the expected loss from ending on a cell: the unit, less the attacker if a neighbour can avenge it. */
    private static double expectedLoss(KnownMap map, OwnUnit unit, Position cell) {
        int threatCount = map.threatCount(cell);
        if (threatCount == 0) {
            return 0;
        }
        int defenders = map.neighbours(
                        cell,
                        other -> other instanceof OwnUnit && other.id() != unit.id() && !KnownMap.isFactory(other))
                .size();
        return defenders == 0 ? 1 : defenders > threatCount ? 0.03 : 0.3;
    }

    /** Returns the cost of taking a cell that one of the player's Factories needs. */
    private static double factoryBlockingCost(KnownMap map, OwnUnit unit, Position cell) {
        double cost = 0;
        for (Unit factory : map.neighbours(cell, other -> other instanceof OwnUnit && KnownMap.isFactory(other))) {
            boolean alreadyBeside = !KnownMap.isFactory(unit) && unit.position().distanceTo(factory.position()) == 1;
            int room = map.emptyNeighbours(factory.position());
            cost += alreadyBeside ? 0.02 : room <= 1 ? FACTORY_WORTH : room == 2 ? 0.3 : 0.02;
        }
        return cost;
    }

    private static double worth(Unit unit) {
        return KnownMap.isFactory(unit)
                ? FACTORY_WORTH
                : 1 + 0.3 * unit.unitType().turnsStanding();
    }
}
