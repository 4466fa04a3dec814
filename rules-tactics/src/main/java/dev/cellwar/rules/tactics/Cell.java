package dev.cellwar.rules.tactics;

/**
 * A place on the map.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Cell(long x, long y) {
    /** Returns the number of steps to another cell when nothing is in the way. */
    long distanceTo(Cell other) {
        return Math.max(Math.abs(other.x - x), Math.abs(other.y - y));
    }

    /** Returns where some steps lead that each bring both coordinates one nearer to a goal. */
    Cell towards(Cell goal, long steps) {
        return new Cell(x + clamp(goal.x - x, steps), y + clamp(goal.y - y, steps));
    }

    private static long clamp(long value, long limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
