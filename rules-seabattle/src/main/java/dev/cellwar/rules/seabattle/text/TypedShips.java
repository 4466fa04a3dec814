package dev.cellwar.rules.seabattle.text;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.fleet.FleetRules;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads ships as people type them: {@code A1-A4}, {@code C1 down}, {@code J10}, one or several to a line. */
public final class TypedShips {
    private static final String CELL = "([a-z] ?[0-9]{1,2})(?![0-9])";
    private static final Pattern SHIP = Pattern.compile(
            CELL + "(?:\\s*(?:[-:]|\\.\\.|to)\\s*" + CELL + "|\\s*(down|d|v|across|right|r|h)\\b(?! ?[0-9]))?[\\s,;]*");

    private TypedShips() {}

    /** Returns the ships on a line. One given by its direction is as long as the longest that is unplaced. */
    public static List<Ship> parse(String line, List<Integer> unplaced) {
        String text = TypedText.plain(line);
        List<Integer> left = new ArrayList<>(unplaced);
        List<Ship> ships = new ArrayList<>();
        Matcher parts = SHIP.matcher(text);
        do {
            if (!parts.lookingAt()) {
                throw new BadInputException(quote(text.substring(parts.regionStart()))
                        + " is not a ship; type its ends (A1-A4), or a cell and a direction (A1 down, A1 right)");
            }
            if (left.isEmpty()) {
                throw new BadInputException("that is more ships than the " + unplaced.size() + " left to place");
            }
            Ship ship = ship(parts, left.get(0));
            if (!left.remove(Integer.valueOf(ship.length()))) {
                throw new BadInputException(ship + " is " + FleetRules.cells(ship.length())
                        + " long, but the ships left to place are " + Drawing.lengths(left));
            }
            ships.add(ship);
            parts.region(parts.end(), text.length());
        } while (parts.regionStart() < text.length());
        return ships;
    }

    private static Ship ship(Matcher parts, int longestLeft) {
        Cell from = Cell.parse(parts.group(1));
        String direction = parts.group(3);
        if (direction != null) {
            return new Ship(from.x(), from.y(), longestLeft, direction.startsWith("d") || direction.equals("v"));
        }
        Cell to = parts.group(2) == null ? from : Cell.parse(parts.group(2));
        if (from.x() != to.x() && from.y() != to.y()) {
            throw new BadInputException(from + "-" + to + " is bent; a ship lies in one row or one column");
        }
        int length = 1 + Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y());
        return new Ship(Math.min(from.x(), to.x()), Math.min(from.y(), to.y()), length, from.x() == to.x());
    }
}
