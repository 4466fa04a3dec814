package dev.cellwar.rules.seabattle.text;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.fleet.FleetRules;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads ships as people type them: {@code A1-A4}, {@code C1 down}, {@code J10}, one or several to a line. */
public final class TypedShips {
    private static final String CELL = "([a-z] ?[0-9]{1,2}(?![0-9])|[0-9]{1,2}[a-z](?![a-z0-9]))";
    private static final String NUMBER = "([0-9]{1,2})(?![0-9a-zа-я])";
    private static final String DOWN = "down|south|vert(?:ical(?:ly)?)?|вниз|верт(?:икал(?:ьно|и|ь))?|↓";
    private static final String RIGHT =
            "right|across|east|hor(?:iz(?:ontal(?:ly)?)?)?|вправо|направо|гор(?:из(?:онтал(?:ьно|и|ь))?)?|→";
    private static final String UP = "up|north|вверх|наверх|↑";
    private static final String LEFT = "left|west|влево|налево|←";
    private static final String WAY = "(?:по )?(" + DOWN + "|" + RIGHT + "|" + UP + "|" + LEFT + ")(?![a-zа-я])";

    private static final Pattern ENDS = Pattern.compile(CELL + " ?(?:->|--?|[:→]|\\.{2,3}|to|до|по) ?" + CELL);
    private static final Pattern ROWS = Pattern.compile("([a-z]) ?([0-9]{1,2})(?:-|\\.\\.)" + NUMBER);
    private static final Pattern COLUMNS = Pattern.compile("([a-z])-([a-z]) ?" + NUMBER);
    private static final Pattern LENGTH_AND_WAY = Pattern.compile(CELL + "[ ,]+" + NUMBER + "[ ,]+" + WAY);
    private static final Pattern WAY_AND_LENGTH =
            Pattern.compile(CELL + "[ ,]*" + WAY + "(?: (?:на )?" + NUMBER + ")?");
    /** Before a number, such a letter is the next ship's column. */
    private static final Pattern LETTER_WAY = Pattern.compile(CELL + " ?([dvrh])(?![a-zа-я]| ?[0-9])");

    private static final Pattern BOAT = Pattern.compile(CELL);
    private static final Pattern BETWEEN = Pattern.compile(
            "(?:[ ,;.!()]+|(?:place|put|ship|from|and|ставлю|поставить|корабль|от|[си](?= [a-z])) ){0,9}");

    private final String text;
    private final List<Integer> left;
    private int at;

    private TypedShips(String text, List<Integer> unplaced) {
        this.text = text;
        this.left = new ArrayList<>(unplaced);
    }

    /** Returns the ships on a line. One given by its direction alone is as long as the longest that is unplaced. */
    public static List<Ship> parse(String line, List<Integer> unplaced, int width) {
        String text = TypedText.plain(line);
        TypedCells.refuseCyrillic(text, width);
        TypedShips reader = new TypedShips(text, unplaced);
        List<Ship> ships = new ArrayList<>();
        reader.take(BETWEEN.matcher(text));
        do {
            if (reader.left.isEmpty()) {
                throw new BadInputException("that is more ships than the " + unplaced.size() + " left to place");
            }
            Ship ship = reader.ship();
            if (!reader.left.remove(Integer.valueOf(ship.length()))) {
                throw new BadInputException(ship + " is " + FleetRules.cells(ship.length())
                        + " long, but the ships left to place are " + Drawing.lengths(reader.left));
            }
            ships.add(ship);
            reader.take(BETWEEN.matcher(text));
        } while (reader.at < text.length());
        return ships;
    }

    /** Returns a line that lists every cell of one ship, such as "A1 A2 A3", as its ends; or else unchanged. */
    static String joined(String line) {
        String text = TypedText.plain(line);
        List<Cell> cells = new ArrayList<>();
        for (Matcher cell = BOAT.matcher(text); cell.find(); ) {
            cells.add(Cell.parse(cell.group()));
        }
        if (cells.size() < 2 || !BOAT.matcher(text).replaceAll("").matches("[ ,;-]*")) {
            return line;
        }
        Cell first = cells.get(0);
        Cell last = cells.get(cells.size() - 1);
        List<Cell> whole = first.x() == last.x() || first.y() == last.y()
                ? between(first, last).cells()
                : List.of();
        return whole.size() == cells.size() && cells.containsAll(whole) ? first + "-" + last : line;
    }

    private Ship ship() {
        Matcher parts = ENDS.matcher(text);
        if (take(parts)) {
            return between(Cell.parse(parts.group(1)), Cell.parse(parts.group(2)));
        } else if (take(parts.usePattern(ROWS))) {
            return between(Cell.parse(parts.group(1) + parts.group(2)), Cell.parse(parts.group(1) + parts.group(3)));
        } else if (take(parts.usePattern(COLUMNS))) {
            return between(Cell.parse(parts.group(1) + parts.group(3)), Cell.parse(parts.group(2) + parts.group(3)));
        } else if (take(parts.usePattern(LENGTH_AND_WAY))) {
            return towards(parts.group(1), parts.group(3), Integer.parseInt(parts.group(2)));
        } else if (take(parts.usePattern(WAY_AND_LENGTH))) {
            int length = parts.group(3) == null ? left.get(0) : Integer.parseInt(parts.group(3));
            return towards(parts.group(1), parts.group(2), length);
        } else if (take(parts.usePattern(LETTER_WAY))) {
            return towards(parts.group(1), parts.group(2).matches("[dv]") ? "down" : "right", left.get(0));
        } else if (take(parts.usePattern(BOAT))) {
            return towards(parts.group(1), "right", 1);
        }
        throw new BadInputException(quote(text.substring(at))
                + " is not a ship; type its ends (A1-A4), or a cell and a direction (A1 down, A1 right)");
    }

    private boolean take(Matcher parts) {
        boolean found = parts.region(at, text.length()).lookingAt();
        at = found ? parts.end() : at;
        return found;
    }

    private static Ship towards(String cell, String way, int length) {
        Cell from = Cell.parse(cell);
        int x = way.matches(LEFT) ? from.x() - length + 1 : from.x();
        int y = way.matches(UP) ? from.y() - length + 1 : from.y();
        if (x < 0 || y < 0) {
            throw new BadInputException(
                    "the ship of " + FleetRules.cells(length) + " from " + from + " is off the board");
        }
        return new Ship(x, y, length, way.matches(DOWN + "|" + UP));
    }

    private static Ship between(Cell from, Cell to) {
        if (from.x() != to.x() && from.y() != to.y()) {
            throw new BadInputException(from + "-" + to + " is bent; a ship lies in one row or one column");
        }
        int length = 1 + Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y());
        return new Ship(Math.min(from.x(), to.x()), Math.min(from.y(), to.y()), length, from.x() == to.x());
    }
}
