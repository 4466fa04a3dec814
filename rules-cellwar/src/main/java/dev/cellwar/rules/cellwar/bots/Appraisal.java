package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView.Order;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Change;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Weighs the moves of a unit that the bots know nothing about, by what the rules say that each would change. */
record Appraisal(KnownMap map, OwnUnit unit, Position goal, Chance random) {
    /** A move, and what it is worth in units. */
    private record Scored(CellWarMove move, double score) {}

    /** Each look costs a copy of the map, so an ability with a long reach gets only this many. */
    private static final int TARGETS_WEIGHED = 12;

    private static final double STEP_WORTH = 0.1;
    /** More of an attribute, such as hit points or ammunition, is taken to be better. */
    private static final double ATTRIBUTE_WORTH = 0.3;
    /** Becoming something else is taken for building, which pays out of the enemy's reach. */
    private static final double BUILDING_WORTH = 0.5;

    private static final int SAFE_DISTANCE = 3;
    private static final double THREAT_COST = 0.5;

    /** Returns the units that a move would gain for the player and take from its enemies. */
    static double gain(KnownMap map, OwnUnit unit, CellWarMove move) {
        return CellWar.changes(map.view(), move).stream()
                .mapToDouble(change -> gain(unit, change))
                .sum();
    }

    /** Returns the best of the unit's moves, of which there is at least one. */
    CellWarMove bestMove() {
        List<Order> orders = new ArrayList<>(unit.orders());
        if (orders.isEmpty()) {
            for (Direction direction : unit.validActions()) {
                orders.add(new Order("", direction.dx(), direction.dy(), unit.towards(direction)));
            }
        }
        random.shuffle(orders);
        orders.sort(Comparator.comparingInt(order -> map.isTaken(target(order)) ? 0 : map.steps(target(order), goal)));
        Map<String, Integer> weighed = new HashMap<>();
        orders.removeIf(order -> weighed.merge(order.ability(), 1, Integer::sum) > TARGETS_WEIGHED);
        return orders.stream()
                .map(order -> new Scored(order.move(), score(order)))
                .max(Comparator.comparingDouble(Scored::score))
                .orElseThrow()
                .move();
    }

    private double score(Order order) {
        double score = random.below(100) * 1e-4;
        Position end = unit.position();
        for (Change change : CellWar.changes(map.view(), order.move())) {
            score += gain(unit, change);
            Change.State after = change.after();
            if (after != null && change.before() == null) {
                score += STEP_WORTH * map.progress(unit.position(), after.position(), goal);
            } else if (after != null && change.unitId() == unit.id()) {
                end = after.position();
                score += STEP_WORTH * map.progress(unit.position(), end, goal) + buildingWorth(after);
            }
        }
        // Now and then it takes the risk, or two wary units would never meet.
        return map.threatCount(end) > 0 && random.below(4) > 0 ? score - THREAT_COST : score;
    }

    /** Only half the time, so that two types which turn into each other also get somewhere. */
    private double buildingWorth(Change.State after) {
        boolean builds = !after.unitType().type().equals(unit.unitType().type());
        return builds && map.enemyDistance(after.position()) >= SAFE_DISTANCE && random.below(2) == 0
                ? BUILDING_WORTH
                : 0;
    }

    private static double gain(OwnUnit actor, Change change) {
        Change.State before = change.before();
        Change.State after = change.after();
        if (before == null || after == null) {
            return side(actor, after) - side(actor, before);
        } else if (!before.unitType().type().equals(after.unitType().type())) {
            return 0;
        }
        int rise = Long.signum(attributeSum(after) - attributeSum(before));
        // What a unit does to its own numbers, such as spending a shot or reloading, counts for little.
        return side(actor, after) * rise * (change.unitId() == actor.id() ? STEP_WORTH / 2 : ATTRIBUTE_WORTH);
    }

    /** Returns 1 for a friend, -1 for an enemy, and 0 for a neutral thing or none. */
    private static int side(OwnUnit actor, Change.@Nullable State state) {
        if (state == null || state.owner() == 0) {
            return 0;
        }
        return state.owner() == actor.owner().number() ? 1 : -1;
    }

    private static long attributeSum(Change.State state) {
        return state.unitType().attributes().values().stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    private Position target(Order order) {
        return new Position(unit.position().x() + order.dx(), unit.position().y() + order.dy());
    }
}
