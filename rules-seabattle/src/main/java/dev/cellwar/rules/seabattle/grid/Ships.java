package dev.cellwar.rules.seabattle.grid;

import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Ship;
import java.util.Comparator;

/** Where a ship lies. */
public final class Ships {
    /** Views list ships in this order, since the order in which they were placed is a secret. */
    public static final Comparator<Ship> LONGEST_FIRST = Comparator.comparingInt((Ship ship) -> -ship.length())
            .thenComparingInt(Ship::y)
            .thenComparingInt(Ship::x);

    private Ships() {}

    /** Returns one of a ship's cells, counted from its top left. */
    public static Cell cell(Ship ship, int along) {
        return new Cell(ship.x() + byDirection(ship, along, 0), ship.y() + byDirection(ship, 0, along));
    }

    /** Returns the last column. */
    public static int right(Ship ship) {
        return ship.x() + byDirection(ship, ship.length() - 1, 0);
    }

    /** Returns the last row. */
    public static int bottom(Ship ship) {
        return ship.y() + byDirection(ship, 0, ship.length() - 1);
    }

    public static boolean covers(Ship ship, Cell cell) {
        return covers(ship, cell.x(), cell.y());
    }

    public static boolean covers(Ship ship, int x, int y) {
        return x >= ship.x() && x <= right(ship) && y >= ship.y() && y <= bottom(ship);
    }

    /** Returns whether two ships overlap or, with a margin of 1, touch. */
    public static boolean areWithin(int margin, Ship one, Ship other) {
        return one.x() - margin <= right(other)
                && other.x() <= right(one) + margin
                && one.y() - margin <= bottom(other)
                && other.y() <= bottom(one) + margin;
    }

    /** Picks a number without a branch, which random fleets would mispredict half the time. */
    static int byDirection(Ship ship, int ifAcross, int ifDown) {
        return ifAcross + (ship.vertical() ? 1 : 0) * (ifDown - ifAcross);
    }
}
