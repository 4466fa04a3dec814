package dev.cellwar.rules.seabattle;

import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A straight ship. Whether it is on the board is checked when a fleet is placed.
 *
 * @param x the column of its top left cell, from 0
 * @param y the row of that cell, from 0
 * @param length the number of cells
 * @param vertical whether it runs down rather than to the right; never so for a single cell
 */
public record Ship(int x, int y, int length, boolean vertical) {
    /** Makes a ship. */
    public Ship {
        vertical &= length > 1;
    }

    /** Returns a ship that runs to the right from a cell such as {@code B7}. */
    public static Ship across(String from, int length) {
        Cell first = Cell.parse(from);
        return new Ship(first.x(), first.y(), length, false);
    }

    /** Returns a ship that runs down from a cell such as {@code B7}. */
    public static Ship down(String from, int length) {
        Cell first = Cell.parse(from);
        return new Ship(first.x(), first.y(), length, true);
    }

    /** Returns its cells, from the top left. */
    public List<Cell> cells() {
        return IntStream.range(0, length)
                .mapToObj(along -> Ships.cell(this, along))
                .toList();
    }

    /** Returns its ends, such as {@code B7-B9}, or its only cell. */
    @Override
    public String toString() {
        return length > 1
                ? Ships.cell(this, 0) + "-" + Ships.cell(this, length - 1)
                : Ships.cell(this, 0).toString();
    }
}
