package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.BoardView;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.OccupancyMask;
import java.util.ArrayList;
import java.util.List;

/** What a shooter can tell from its view about where the ships that are afloat may lie. */
final class EnemyBoard {
    private final Grid grid;
    private final BoardView board;
    private final OccupancyMask unknown;
    private final OccupancyMask wounded;
    private final List<Cell> wounds = new ArrayList<>();

    EnemyBoard(SeaBattleView view) {
        grid = Grid.of(view);
        board = view.enemy();
        unknown = new OccupancyMask(grid);
        wounded = new OccupancyMask(grid);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                Mark mark = board.cells().get(grid.index(x, y));
                if (mark == Mark.UNKNOWN) {
                    unknown.add(x, y);
                } else if (mark == Mark.HIT) {
                    wounded.add(x, y);
                    wounds.add(new Cell(x, y));
                }
            }
        }
    }

    Grid grid() {
        return grid;
    }

    BoardView view() {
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
        return grid.contains(x, y) && board.cells().get(grid.index(x, y)) == mark;
    }

    /** Returns whether a ship that is afloat could lie here, the other such ships aside. */
    boolean admits(Ship ship) {
        int whole = unknown.countUnder(ship);
        return whole > 0
                && whole + woundsUnder(ship) == ship.length()
                && (grid.margin() == 0 || wounds.isEmpty() || wounded.countAround(ship) == 0);
    }

    /** Returns every place that it admits for a ship of this length. */
    List<Ship> places(int length) {
        List<Ship> places = grid.places(length);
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
        places.removeIf(ship -> !grid.contains(ship) || !admits(ship));
        return places;
    }
}
