package dev.cellwar.rules.seabattle;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.text.TypedText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A square of a board. People name it by column letter and row number: B7 is x = 1, y = 6.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Cell(int x, int y) {
    private static final Pattern NAME = Pattern.compile("([a-z])[ ,-]*([0-9]{1,2})|([0-9]{1,2})[ ,-]*([a-z])");

    /** Reads a name such as {@code B7}, {@code b 7} or {@code 7b}, or throws a {@link BadInputException}. */
    public static Cell parse(String name) {
        Matcher parts = NAME.matcher(TypedText.plain(name));
        if (parts.matches()) {
            boolean letterFirst = parts.group(1) != null;
            char letter = parts.group(letterFirst ? 1 : 4).charAt(0);
            int row = Integer.parseInt(parts.group(letterFirst ? 2 : 3));
            if (row > 0) {
                return new Cell(letter - 'a', row - 1);
            }
        }
        throw new BadInputException(quote(name) + " is not a cell; type a column letter and a row from 1, like B7");
    }

    /** Returns the name, or the coordinates of a cell that no board has. */
    @Override
    public String toString() {
        boolean named = Math.min(x, y) >= 0 && Math.max(x, y) < Grid.MAX_SIDE;
        return named ? Character.toString('A' + x) + (y + 1) : "(" + x + ", " + y + ")";
    }
}
