package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;
import java.util.HashMap;
import java.util.Map;

/** What the searches for one route have learnt about how far cells are from its goal. It shortens the next. */
final class DistanceBounds {
    /** What is known of one cell. */
    static final class Bound {
        /** No path to the goal has fewer steps. */
        long steps;
        /** Whether a path with just that many has been found. */
        boolean exact;
    }

    private final Cell goal;
    private final Map<Long, Bound> bounds = new HashMap<>();

    DistanceBounds(Cell goal) {
        this.goal = goal;
    }

    Cell goal() {
        return goal;
    }

    /** Returns the one bound of a cell on the map. */
    Bound of(long x, long y) {
        // An odd factor keeps keys distinct, and stops diagonals from sharing a hash.
        return bounds.computeIfAbsent(((y << Integer.SIZE) | x) * 0x9E3779B97F4A7C15L, key -> {
            Bound bound = new Bound();
            bound.steps = Steps.between(goal, new Cell(x, y));
            bound.exact = bound.steps == 0;
            return bound;
        });
    }
}
