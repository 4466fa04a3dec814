package dev.cellwar.rules.seabattle.fleet;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.OccupancyMask;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the ships that are drawn on a grid of cells. */
public final class DrawnFleetReader {
    private static final int STEPS_TO_SPLIT = 200_000;

    private final Grid grid;
    private final List<Integer> lengths;
    private final boolean[] unread;

    private DrawnFleetReader(FleetRules rules, List<Integer> drawing) {
        grid = rules.grid();
        lengths = rules.lengths();
        unread = new boolean[grid.area()];
        for (int cell = 0; cell < unread.length; cell++) {
            unread[cell] = drawing.get(cell) != 0;
        }
    }

    /** Returns straight ships that are yet to be checked as a fleet, or throws a {@link BadInputException}. */
    public static List<Ship> read(FleetRules rules, List<Integer> drawing) {
        Grid grid = rules.grid();
        if (drawing.size() != grid.area()) {
            throw new BadInputException(
                    "the grid has " + FleetRules.cells(drawing.size()) + ", but the " + grid + " has " + grid.area());
        }
        DrawnFleetReader reader = new DrawnFleetReader(rules, drawing);
        return grid.margin() == 0 ? reader.splitTouchingShips() : reader.separateShips();
    }

    private List<Ship> separateShips() {
        List<Ship> ships = new ArrayList<>();
        for (int cell = 0; cell < unread.length; cell++) {
            if (unread[cell]) {
                ships.add(asShip(takeJoined(grid.cell(cell))));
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
        if (grid.contains(x, y) && unread[grid.index(x, y)]) {
            unread[grid.index(x, y)] = false;
            joined.add(new Cell(x, y));
        }
    }

    private Ship asShip(List<Cell> joined) {
        Cell first = joined.get(0);
        boolean vertical = joined.stream().allMatch(cell -> cell.x() == first.x());
        if (vertical || joined.stream().allMatch(cell -> cell.y() == first.y())) {
            return new Ship(first.x(), first.y(), joined.size(), vertical);
        }
        throw new BadInputException(
                joined.size() > lengths.get(0)
                        ? "ships touch at " + first + ": " + joined.size() + " cells are joined in one block"
                        : "the ship of " + joined.size() + " cells at " + first + " is bent");
    }

    /** Where ships may touch, a drawing can be read in several ways; any that gives the fleet will do. */
    private List<Ship> splitTouchingShips() {
        OccupancyMask drawn = new OccupancyMask(grid);
        List<Cell> cells = IntStream.range(0, unread.length)
                .filter(cell -> unread[cell])
                .mapToObj(grid::cell)
                .toList();
        cells.forEach(cell -> drawn.add(cell.x(), cell.y()));
        int wanted = lengths.stream().mapToInt(Integer::intValue).sum();
        if (cells.size() != wanted) {
            throw new BadInputException("the fleet covers " + FleetRules.cells(wanted) + ", but the grid has "
                    + Math.abs(wanted - cells.size()) + (cells.size() < wanted ? " missing" : " extra"));
        }
        FleetPacker packer =
                new FleetPacker(grid, lengths, List.of(), cells, ship -> drawn.countUnder(ship) == ship.length());
        return packer.pack(STEPS_TO_SPLIT)
                .orElseThrow(() -> new BadInputException(
                        packer.isImpossible()
                                ? "a ship is bent or of the wrong length: the grid does not split into "
                                        + FleetRules.describe(lengths)
                                : "found no way to split the grid into the fleet; place it as a list of ships"));
    }
}
