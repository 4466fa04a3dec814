package dev.cellwar.rules.seabattle;

import java.util.ArrayList;
import java.util.List;

/** What a shooter can tell from its view about where the ships that are afloat may lie. */
final class Chart {
    private final Sea sea;
    private final BoardView board;
    private final Plot unknown;
    private final Plot wounded;
    private final List<Cell> wounds = new ArrayList<>();

    Chart(SeaBattleView view) {
        sea = view.sea();
        board = view.enemy();
        unknown = new Plot(sea);
        wounded = new Plot(sea);
        for (int y = 0; y < sea.height(); y++) {
            for (int x = 0; x < sea.width(); x++) {
                Mark mark = board.cells().get(sea.index(x, y));
                if (mark == Mark.UNKNOWN) {
                    unknown.add(x, y);
                } else if (mark == Mark.HIT) {
                    wounded.add(x, y);
                    wounds.add(new Cell(x, y));
                }
            }
        }
    }

    Sea sea() {
        return sea;
    }

    BoardView board() {
        return board;
    }

    /** Returns the hits on ships that are afloat. */
    List<Cell> wounds() {
        return wounds;
    }

    int woundsUnder(Ship ship) {
        return wounded.countUnder(ship);
    }

    int unknownAround(Ship ship) {
        return unknown.countAround(ship);
    }

    /** Returns whether a cell is on the board and has a mark. */
    boolean shows(Mark mark, int x, int y) {
        return sea.contains(x, y) && board.cells().get(sea.index(x, y)) == mark;
    }

    /** Returns whether a ship that is afloat could lie here, the other such ships aside. */
    boolean admits(Ship ship) {
        int whole = unknown.countUnder(ship);
        return whole > 0
                && whole + woundsUnder(ship) == ship.length()
                && (sea.margin() == 0 || wounds.isEmpty() || wounded.countAround(ship) == 0);
    }

    /** Returns every place that it admits for a ship of this length. */
    List<Ship> places(int length) {
        List<Ship> places = sea.places(length);
        places.removeIf(ship -> !admits(ship));
        return places;
    }

    /** Returns the places over one wound that it admits for a ship of this length. */
    List<Ship> placesOver(Cell wound, int length) {
        List<Ship> places = new ArrayList<>();
        for (int back = 0; back < length; back++) {
            places.add(new Ship(wound.x() - back, wound.y(), length, false));
            places.add(new Ship(wound.x(), wound.y() - back, length, true));
        }
        places.removeIf(ship -> !sea.contains(ship) || !admits(ship));
        return places;
    }
}
