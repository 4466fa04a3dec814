package dev.cellwar.rules.seabattle.grid;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;

/** The geometry of a board. The margin is the water that must lie between ships: 1, or 0 if they may touch. */
public record Grid(int width, int height, int margin) {
    public static final int MIN_SIDE = 5;
    public static final int MAX_SIDE = 26;

    public static Grid of(SeaBattleView view) {
        return of(view.width(), view.height(), view.shipsMayTouch());
    }

    public static Grid of(int width, int height, boolean shipsMayTouch) {
        return new Grid(width, height, shipsMayTouch ? 0 : 1);
    }

    public int area() {
        return width * height;
    }

    public int index(int x, int y) {
        return y * width + x;
    }

    public int checkedIndex(int x, int y) {
        return index(Objects.checkIndex(x, width), Objects.checkIndex(y, height));
    }

    /** Returns the index of one of a ship's cells, counted from its top left. */
    public int index(Ship ship, int along) {
        return index(ship.x(), ship.y()) + along * Ships.byDirection(ship, 1, width);
    }

    public Cell cell(int index) {
        return new Cell(index % width, index / width);
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public boolean contains(Ship ship) {
        return contains(ship.x(), ship.y())
                && ship.length() <= Ships.byDirection(ship, width - ship.x(), height - ship.y());
    }

    public Cells cellsOf(List<Ship> ships) {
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
    public void forEachAround(Ship ship, IntConsumer visitor) {
        int right = Math.min(width - 1, Ships.right(ship) + margin);
        int bottom = Math.min(height - 1, Ships.bottom(ship) + margin);
        for (int y = Math.max(0, ship.y() - margin); y <= bottom; y++) {
            for (int x = Math.max(0, ship.x() - margin); x <= right; x++) {
                if (!Ships.covers(ship, x, y)) {
                    visitor.accept(index(x, y));
                }
            }
        }
    }

    /** Returns every place on the board for a ship of this length. */
    public List<Ship> places(int length) {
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
    public Ship randomShip(int length, Chance random) {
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
