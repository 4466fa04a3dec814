package dev.cellwar.rules.seabattle.grid;

import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Ship;

/**
 * A scratch set of cells for fitting ships. It holds every row and every column as bits, with a
 * border of one cell, so that a ship in either direction is tested in one step.
 */
public final class OccupancyMask {
    private final int[] lines;
    private final int firstColumn;

    public OccupancyMask(Grid grid) {
        firstColumn = grid.height() + 2;
        lines = new int[firstColumn + grid.width() + 2];
    }

    public void add(int x, int y) {
        lines[y + 1] |= 2 << x;
        lines[firstColumn + x + 1] |= 2 << y;
    }

    /** Adds a ship's cells and, with a margin of 1, those round it. */
    public void add(Ship ship, int margin) {
        int line = line(ship);
        int along = span(start(ship) - margin, ship.length() + 2 * margin);
        lines[line - margin] |= along;
        lines[line] |= along;
        lines[line + margin] |= along;
        int crossing = Ships.byDirection(ship, firstColumn, 0) + start(ship);
        int across = span(Ships.byDirection(ship, ship.y(), ship.x()) + 1 - margin, 1 + 2 * margin);
        for (int i = -margin; i < ship.length() + margin; i++) {
            lines[crossing + i] |= across;
        }
    }

    public boolean contains(Cell cell) {
        return (lines[cell.y() + 1] & (2 << cell.x())) != 0;
    }

    public boolean overlaps(Ship ship) {
        return countUnder(ship) != 0;
    }

    public int countUnder(Ship ship) {
        return Integer.bitCount(lines[line(ship)] & span(start(ship), ship.length()));
    }

    /** Counts the cells that touch a ship, at corners too. */
    public int countAround(Ship ship) {
        int line = line(ship);
        int along = span(start(ship) - 1, ship.length() + 2);
        return Integer.bitCount(lines[line - 1] & along)
                + Integer.bitCount(lines[line] & along)
                + Integer.bitCount(lines[line + 1] & along)
                - countUnder(ship);
    }

    private int line(Ship ship) {
        return 1 + Ships.byDirection(ship, ship.y(), firstColumn + ship.x());
    }

    private static int start(Ship ship) {
        return 1 + Ships.byDirection(ship, ship.x(), ship.y());
    }

    private static int span(int from, int length) {
        return ((1 << length) - 1) << from;
    }
}
