package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;

/** Steps between cells when nothing is in the way. */
public final class Steps {
    private Steps() {}

    /** Returns where some steps lead that each bring both coordinates one nearer to a goal. */
    public static Cell towards(Cell from, Cell goal, long steps) {
        return new Cell(from.x() + clamp(goal.x() - from.x(), steps), from.y() + clamp(goal.y() - from.y(), steps));
    }

    static long between(Cell one, Cell other) {
        return Math.max(Math.abs(other.x() - one.x()), Math.abs(other.y() - one.y()));
    }

    private static long clamp(long value, long limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
