package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;

/** The geometry of a board. The margin is the water that must lie between ships: 1, or 0 if they may touch. */
record Sea(int width, int height, int margin) {
    static Sea of(int width, int height, boolean shipsMayTouch) {
        return new Sea(width, height, shipsMayTouch ? 0 : 1);
    }

    int area() {
        return width * height;
    }

    int index(int x, int y) {
        return y * width + x;
    }

    int checkedIndex(int x, int y) {
        return index(Objects.checkIndex(x, width), Objects.checkIndex(y, height));
    }

    /** Returns the index of one of a ship's cells, counted from its top left. */
    int index(Ship ship, int along) {
        return index(ship.x(), ship.y()) + along * ship.either(1, width);
    }

    Cell cell(int index) {
        return new Cell(index % width, index / width);
    }

    boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    boolean contains(Ship ship) {
        return contains(ship.x(), ship.y()) && ship.length() <= ship.either(width - ship.x(), height - ship.y());
    }

    Cells cellsOf(List<Ship> ships) {
        Cells.Builder cells = new Cells.Builder(area());
        for (int i = 0; i < ships.size(); i++) {
            Ship ship = ships.get(i);
            for (int along = 0; along < ship.length(); along++) {
                cells.add(index(ship, along));
            }
        }
        return cells.build();
    }

    /** Visits, in reading order, the index of each cell that the margin keeps empty round a ship. */
    void forEachAround(Ship ship, IntConsumer visitor) {
        int right = Math.min(width - 1, ship.right() + margin);
        int bottom = Math.min(height - 1, ship.bottom() + margin);
        for (int y = Math.max(0, ship.y() - margin); y <= bottom; y++) {
            for (int x = Math.max(0, ship.x() - margin); x <= right; x++) {
                if (!ship.covers(x, y)) {
                    visitor.accept(index(x, y));
                }
            }
        }
    }

    /** Returns every place on the board for a ship of this length. */
    List<Ship> places(int length) {
        List<Ship> places = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (x + length <= width) {
                    places.add(new Ship(x, y, length, false));
                }
                if (y + length <= height && length > 1) {
                    places.add(new Ship(x, y, length, true));
                }
            }
        }
        return places;
    }

    /** Draws evenly from the places of a ship that is no longer than the board. */
    Ship randomShip(int length, Chance random) {
        int columns = Math.max(0, width - length + 1);
        int rows = Math.max(0, height - length + 1);
        boolean vertical = random.below(columns * height + width * rows) >= columns * height;
        return new Ship(
                random.below(vertical ? width : columns), random.below(vertical ? rows : height), length, vertical);
    }

    @Override
    public String toString() {
        return width + "x" + height + " board";
    }
}
