package dev.cellwar.rules.seabattle;

import java.util.Comparator;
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
    /** Views list ships in this order, since the order in which they were placed is a secret. */
    static final Comparator<Ship> LONGEST_FIRST = Comparator.comparingInt((Ship ship) -> -ship.length)
            .thenComparingInt(Ship::y)
            .thenComparingInt(Ship::x);

    /** Makes a ship. */
    public Ship {
        vertical &= length > 1;
    }

    /** Returns a ship that runs to the right from a cell such as {@code B7}. */
    public static Ship across(String from, int length) {
        Cell bow = Cell.parse(from);
        return new Ship(bow.x(), bow.y(), length, false);
    }

    /** Returns a ship that runs down from a cell such as {@code B7}. */
    public static Ship down(String from, int length) {
        Cell bow = Cell.parse(from);
        return new Ship(bow.x(), bow.y(), length, true);
    }

    /** Returns its cells, from the top left. */
    public List<Cell> cells() {
        return IntStream.range(0, length).mapToObj(this::cell).toList();
    }

    Cell cell(int along) {
        return new Cell(x + either(along, 0), y + either(0, along));
    }

    /** Picks a number by direction without a branch, which random fleets would mispredict half the time. */
    int either(int ifAcross, int ifDown) {
        return ifAcross + (vertical ? 1 : 0) * (ifDown - ifAcross);
    }

    /** Returns the last column. */
    int right() {
        return x + either(length - 1, 0);
    }

    /** Returns the last row. */
    int bottom() {
        return y + either(0, length - 1);
    }

    boolean covers(Cell cell) {
        return covers(cell.x(), cell.y());
    }

    boolean covers(int column, int row) {
        return column >= x && column <= right() && row >= y && row <= bottom();
    }

    /** Returns whether the ships overlap or, with a margin of 1, touch. */
    boolean isWithin(int margin, Ship other) {
        return x - margin <= other.right()
                && other.x <= right() + margin
                && y - margin <= other.bottom()
                && other.y <= bottom() + margin;
    }

    /** Returns its ends, such as {@code B7-B9}, or its only cell. */
    @Override
    public String toString() {
        return length > 1 ? cell(0) + "-" + cell(length - 1) : cell(0).toString();
    }
}
