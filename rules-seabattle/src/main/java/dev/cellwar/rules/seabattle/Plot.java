package dev.cellwar.rules.seabattle;

/**
 * A scratch set of cells for fitting ships. It holds every row and every column as bits, with a
 * border of one cell, so that a ship in either direction is tested in one step.
 */
final class Plot {
    private final int[] lanes;
    private final int firstColumn;

    Plot(Sea sea) {
        firstColumn = sea.height() + 2;
        lanes = new int[firstColumn + sea.width() + 2];
    }

    void add(int x, int y) {
        lanes[y + 1] |= 2 << x;
        lanes[firstColumn + x + 1] |= 2 << y;
    }

    /** Adds a ship's cells and, with a margin of 1, those round it. */
    void add(Ship ship, int margin) {
        int lane = lane(ship);
        int along = run(start(ship) - margin, ship.length() + 2 * margin);
        lanes[lane - margin] |= along;
        lanes[lane] |= along;
        lanes[lane + margin] |= along;
        int crossing = ship.either(firstColumn, 0) + start(ship);
        int across = run(ship.either(ship.y(), ship.x()) + 1 - margin, 1 + 2 * margin);
        for (int i = -margin; i < ship.length() + margin; i++) {
            lanes[crossing + i] |= across;
        }
    }

    boolean contains(Cell cell) {
        return (lanes[cell.y() + 1] & (2 << cell.x())) != 0;
    }

    boolean overlaps(Ship ship) {
        return countUnder(ship) != 0;
    }

    int countUnder(Ship ship) {
        return Integer.bitCount(lanes[lane(ship)] & run(start(ship), ship.length()));
    }

    /** Counts the cells that touch a ship, at corners too. */
    int countAround(Ship ship) {
        int lane = lane(ship);
        int along = run(start(ship) - 1, ship.length() + 2);
        return Integer.bitCount(lanes[lane - 1] & along)
                + Integer.bitCount(lanes[lane] & along)
                + Integer.bitCount(lanes[lane + 1] & along)
                - countUnder(ship);
    }

    private int lane(Ship ship) {
        return 1 + ship.either(ship.y(), firstColumn + ship.x());
    }

    private static int start(Ship ship) {
        return 1 + ship.either(ship.x(), ship.y());
    }

    private static int run(int from, int length) {
        return ((1 << length) - 1) << from;
    }
}
