package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;

/**
 * A cell of the map.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Position(int x, int y) {
    static Position of(Entity<?> unit) {
        return new Position((int) unit.x(), (int) unit.y());
    }

    /** Returns the cell one step away, which may be off the map. */
    public Position towards(Direction direction) {
        return new Position(x + direction.dx(), y + direction.dy());
    }

    /** Returns the number of steps to another cell. */
    public int distanceTo(Position other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    /** Returns the cell as people type it, such as "3,4". */
    @Override
    public String toString() {
        return x + "," + y;
    }
}
