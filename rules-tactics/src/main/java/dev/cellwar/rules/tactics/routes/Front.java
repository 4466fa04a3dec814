package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Cells side by side in a room that a search reaches in the same number of steps.
 *
 * @param previous the room that it came from, to which it is never worth going back
 */
record Front(
        Room room,
        long y,
        long left,
        long right,
        long steps,
        @Nullable Room previous) implements Comparable<Front> {
    static Front at(Room room, Cell cell) {
        return new Front(room, cell.y(), cell.x(), cell.x(), 0, null);
    }

    /** Returns the steps to a cell by way of this front, if nothing is in between. */
    long stepsTo(long x, long row) {
        return steps + Math.max(Math.abs(row - y), Math.max(left - x, x - right));
    }

    /** Returns the length of the way through this front and one from the other end, in the same room. */
    long stepsThrough(Front other) {
        return steps + other.steps + Math.max(Math.abs(other.y - y), Math.max(left - other.right, other.left - right));
    }

    /** Returns whether it reaches every cell of another front in its room as soon. */
    boolean covers(Front other) {
        return stepsTo(other.left, other.y) <= other.steps && stepsTo(other.right, other.y) <= other.steps;
    }

    /** Returns whether a front that comes next in order continues this one. */
    boolean touches(Front next) {
        return steps == next.steps && room.id == next.room.id && y == next.y && next.left <= right + 1;
    }

    Front joinedWith(Front next) {
        Room both = previous != null && previous.equals(next.previous) ? previous : null;
        return new Front(room, y, left, Math.max(right, next.right), steps, both);
    }

    @Override
    public int compareTo(Front other) {
        if (steps != other.steps) {
            return Long.compare(steps, other.steps);
        }
        if (room.id != other.room.id) {
            return Integer.compare(room.id, other.room.id);
        }
        return y != other.y ? Long.compare(y, other.y) : Long.compare(left, other.left);
    }
}
