package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;
import java.util.List;

/** The eight steps, clockwise from north. */
enum Direction {
    NORTH(0, -1),
    NORTH_EAST(1, -1),
    EAST(1, 0),
    SOUTH_EAST(1, 1),
    SOUTH(0, 1),
    SOUTH_WEST(-1, 1),
    WEST(-1, 0),
    NORTH_WEST(-1, -1);

    static final List<Direction> ALL = List.of(values());

    final int dx;
    final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the direction of a direct step from one cell to another. */
    static Direction of(Cell from, Cell to) {
        for (Direction direction : ALL) {
            if (direction.dx == Long.signum(to.x() - from.x()) && direction.dy == Long.signum(to.y() - from.y())) {
                return direction;
            }
        }
        throw new IllegalArgumentException("no step leads from a cell to itself");
    }

    Cell from(Cell cell, long steps) {
        return new Cell(cell.x() + dx * steps, cell.y() + dy * steps);
    }

    /** Returns whether this step ends nearer to a goal than another, in a straight line, or as near and comes first. */
    boolean isPreferredTo(Direction other, Cell from, Cell goal) {
        long difference = distanceChange(from, goal) - other.distanceChange(from, goal);
        return difference < 0 || (difference == 0 && compareTo(other) < 0);
    }

    /** Returns how much a step this way changes the squared distance to a goal. */
    private long distanceChange(Cell from, Cell goal) {
        return dx * dx + dy * dy - 2 * (dx * (goal.x() - from.x()) + dy * (goal.y() - from.y()));
    }
}
