package dev.cellwar.rules.seabattle;

import dev.cellwar.core.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the ships that are drawn on a grid of cells. */
final class GridReader {
    private static final int STEPS_TO_SPLIT = 200_000;

    private final Sea sea;
    private final List<Integer> lengths;
    private final boolean[] unread;

    private GridReader(FleetRules rules, List<Integer> grid) {
        sea = rules.sea();
        lengths = rules.lengths();
        unread = new boolean[sea.area()];
        for (int cell = 0; cell < unread.length; cell++) {
            unread[cell] = grid.get(cell) != 0;
        }
    }

    /** Returns straight ships that are yet to be checked as a fleet, or throws a {@link BadInputException}. */
    static List<Ship> read(FleetRules rules, List<Integer> grid) {
        Sea sea = rules.sea();
        if (grid.size() != sea.area()) {
            throw new BadInputException(
                    "the grid has " + FleetRules.cells(grid.size()) + ", but the " + sea + " has " + sea.area());
        }
        GridReader reader = new GridReader(rules, grid);
        return sea.margin() == 0 ? reader.splitTouchingShips() : reader.separateShips();
    }

    private List<Ship> separateShips() {
        List<Ship> ships = new ArrayList<>();
        for (int cell = 0; cell < unread.length; cell++) {
            if (unread[cell]) {
                ships.add(asShip(takeJoined(sea.cell(cell))));
            }
        }
        return List.copyOf(ships);
    }

    /** Returns the ship cells that are joined to one by their sides, that one first. */
    private List<Cell> takeJoined(Cell first) {
        List<Cell> joined = new ArrayList<>();
        take(first.x(), first.y(), joined);
        for (int i = 0; i < joined.size(); i++) {
            Cell cell = joined.get(i);
            take(cell.x() + 1, cell.y(), joined);
            take(cell.x() - 1, cell.y(), joined);
            take(cell.x(), cell.y() + 1, joined);
            take(cell.x(), cell.y() - 1, joined);
        }
        return joined;
    }

    private void take(int x, int y, List<Cell> joined) {
        if (sea.contains(x, y) && unread[sea.index(x, y)]) {
            unread[sea.index(x, y)] = false;
            joined.add(new Cell(x, y));
        }
    }

    private Ship asShip(List<Cell> joined) {
        Cell bow = joined.get(0);
        boolean vertical = joined.stream().allMatch(cell -> cell.x() == bow.x());
        if (vertical || joined.stream().allMatch(cell -> cell.y() == bow.y())) {
            return new Ship(bow.x(), bow.y(), joined.size(), vertical);
        }
        throw new BadInputException(
                joined.size() > lengths.get(0)
                        ? "ships touch at " + bow + ": " + joined.size() + " cells are joined in one block"
                        : "the ship of " + joined.size() + " cells at " + bow + " is bent");
    }

    /** Where ships may touch, a drawing can be read in several ways; any that gives the fleet will do. */
    private List<Ship> splitTouchingShips() {
        Plot drawn = new Plot(sea);
        List<Cell> cells = IntStream.range(0, unread.length)
                .filter(cell -> unread[cell])
                .mapToObj(sea::cell)
                .toList();
        cells.forEach(cell -> drawn.add(cell.x(), cell.y()));
        int wanted = lengths.stream().mapToInt(Integer::intValue).sum();
        if (cells.size() != wanted) {
            throw new BadInputException("the fleet covers " + FleetRules.cells(wanted) + ", but the grid has "
                    + Math.abs(wanted - cells.size()) + (cells.size() < wanted ? " missing" : " extra"));
        }
        Packer packer = new Packer(sea, lengths, List.of(), cells, ship -> drawn.countUnder(ship) == ship.length());
        return packer.pack(STEPS_TO_SPLIT)
                .orElseThrow(() -> new BadInputException(
                        packer.isImpossible()
                                ? "a ship is bent or of the wrong length: the grid does not split into "
                                        + FleetRules.describe(lengths)
                                : "found no way to split the grid into the fleet; place it as a list of ships"));
    }
}
