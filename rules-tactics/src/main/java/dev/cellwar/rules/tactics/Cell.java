package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Area;

/**
 * A place on the map.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Cell(long x, long y) {
    /** Returns the cell some columns to the right and some rows down, which may be off the map. */
    public Cell plus(long columns, long rows) {
        return new Cell(x + columns, y + rows);
    }

    /** Returns the cell that is one nearer to a goal on each axis on which it is not yet level with it. */
    public Cell towards(Cell goal) {
        return plus(Long.signum(goal.x - x), Long.signum(goal.y - y));
    }

    /** Returns the area of this one cell. */
    public Area area() {
        return new Area(x, y, 1, 1);
    }
}
