package dev.cellwar.rules.seabattle;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.text.TypedCells;

/**
 * A square of a board. People name it by column letter and row number: B7 is x = 1, y = 6.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Cell(int x, int y) {
    /** Reads a name such as {@code B7}, {@code b 7} or {@code 7b}, or throws a {@link BadInputException}. */
    public static Cell parse(String name) {
        return TypedCells.parse(name, Grid.MAX_SIDE);
    }

    /** Returns the name, or the coordinates of a cell that no board has. */
    @Override
    public String toString() {
        boolean named = Math.min(x, y) >= 0 && Math.max(x, y) < Grid.MAX_SIDE;
        return named ? Character.toString('A' + x) + (y + 1) : "(" + x + ", " + y + ")";
    }
}
