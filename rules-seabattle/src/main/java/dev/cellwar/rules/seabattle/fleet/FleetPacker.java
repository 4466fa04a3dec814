package dev.cellwar.rules.seabattle.fleet;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Fits ships tightly, by a search of a limited number of steps.
 *
 * <p>A ship that takes its margin along on the right and below is a rectangle, and the ships are
 * legal when those rectangles do not overlap on a board that is larger by the margin. The search
 * goes through the cells in reading order, and either starts a ship on each or leaves it as waste.
 */
public final class FleetPacker {
    private static final int STEPS_OF_SHORTEST_RUN = 300;
    private static final int PERCENT = 100;

    private final Grid grid;
    private final Predicate<Ship> allowed;
    /** The different lengths, longest first, and how many ships of each are still to be placed. */
    private final int[] lengths;

    private final int[] unplaced;
    private final int shipCount;
    /** By row, a bit for each column. */
    private final int[] takenInRow;

    private final int[] requiredInRow;
    private final int spareCells;
    private final List<Ship> placed = new ArrayList<>();

    private Chance random = Chance.seeded(0);
    private int stepsLeft;
    private int percentDown;
    private int percentOutOfOrder;
    private boolean impossible;

    /** Prepares to fit ships, longest first, anywhere on an empty board. */
    FleetPacker(Grid grid, List<Integer> fleet) {
        this(grid, fleet, List.of(), List.of(), ship -> true);
    }

    /** Prepares to fit ships, longest first, in allowed places among fixed ships, so that they cover some cells. */
    public FleetPacker(Grid grid, List<Integer> fleet, List<Ship> fixed, List<Cell> required, Predicate<Ship> allowed) {
        this.grid = grid;
        this.allowed = allowed;
        shipCount = fleet.size();
        lengths = fleet.stream().distinct().mapToInt(Integer::intValue).toArray();
        unplaced = new int[lengths.length];
        for (int kind = 0; kind < lengths.length; kind++) {
            unplaced[kind] = fleet.lastIndexOf(lengths[kind]) - fleet.indexOf(lengths[kind]) + 1;
        }
        takenInRow = new int[grid.height() + grid.margin()];
        requiredInRow = new int[takenInRow.length];
        required.forEach(cell -> requiredInRow[cell.y()] |= 1 << cell.x());
        fixed.forEach(this::toggle);
        spareCells = (grid.width() + grid.margin()) * takenInRow.length
                - fleet.stream().mapToInt(this::areaOf).sum()
                - fixed.stream().mapToInt(ship -> areaOf(ship.length())).sum();
        impossible =
                spareCells < 0 || fleet.get(0) > Math.max(grid.width(), grid.height()) || needsTooManyOddCells(fleet);
    }

    private int areaOf(int length) {
        return (length + grid.margin()) * (1 + grid.margin());
    }

    /** Wherever a ship's rectangle lies, it covers some cells of odd row and odd column, and those can run out. */
    private boolean needsTooManyOddCells(List<Integer> fleet) {
        int needed = fleet.stream().mapToInt(length -> (length + 1) / 2).sum();
        return grid.margin() == 1 && needed > ((grid.width() + 1) / 2) * ((grid.height() + 1) / 2);
    }

    /** Returns whether it has been shown that the ships cannot be fitted, rather than the steps running out. */
    boolean isImpossible() {
        return impossible;
    }

    /** Searches once, with the same result every time. */
    Optional<List<Ship>> pack(int steps) {
        return pack(steps, Chance.seeded(0));
    }

    /** Searches once. Many short runs in different styles find most packings; the long ones exhaust small boards. */
    public Optional<List<Ship>> pack(int steps, Chance chance) {
        random = chance;
        for (int run = 1, spent = 0; spent < steps && !impossible; run++) {
            stepsLeft = Math.min(steps - spent, (STEPS_OF_SHORTEST_RUN + 4 * shipCount) * Integer.lowestOneBit(run));
            spent += stepsLeft;
            percentDown = random.below(3) * PERCENT / 2;
            percentOutOfOrder = random.below(2) * random.below(PERCENT);
            if (fill(0, spareCells)) {
                return Optional.of(placed.stream().sorted(Ships.LONGEST_FIRST).toList());
            }
            impossible = stepsLeft > 0;
        }
        return Optional.empty();
    }

    private boolean fill(int fromRow, int spare) {
        if (placed.size() == shipCount) {
            return coversRequired();
        }
        int y = fromRow;
        while (y < grid.height() && firstFree(y) == grid.width() + grid.margin()) {
            y++;
        }
        if (y == grid.height() || --stepsLeft <= 0) {
            return false;
        }
        int x = firstFree(y);
        if (startShip(x, y, spare)) {
            return true;
        }
        if (spare == 0 || isRequired(x, y)) {
            return false;
        }
        toggle(x, y);
        boolean filled = fill(y, spare - 1);
        toggle(x, y);
        return filled;
    }

    private boolean startShip(int x, int y, int spare) {
        int first = random.below(PERCENT) < percentOutOfOrder ? random.below(lengths.length) : 0;
        boolean down = random.below(PERCENT) < percentDown;
        for (int i = 0; i < lengths.length && stepsLeft > 0; i++) {
            int kind = (first + i) % lengths.length;
            if (unplaced[kind] > 0
                    && (tryShip(new Ship(x, y, lengths[kind], down), kind, spare)
                            || (lengths[kind] > 1 && tryShip(new Ship(x, y, lengths[kind], !down), kind, spare)))) {
                return true;
            }
        }
        return false;
    }

    private boolean tryShip(Ship ship, int kind, int spare) {
        if (!grid.contains(ship) || !isFree(ship) || !allowed.test(ship)) {
            return false;
        }
        toggle(ship);
        unplaced[kind]--;
        placed.add(ship);
        if (fill(ship.y(), spare)) {
            return true;
        }
        placed.remove(placed.size() - 1);
        unplaced[kind]++;
        toggle(ship);
        return false;
    }

    private int firstFree(int y) {
        return Integer.numberOfTrailingZeros(~takenInRow[y]);
    }

    private boolean coversRequired() {
        for (int y = 0; y < takenInRow.length; y++) {
            if ((requiredInRow[y] & ~takenInRow[y]) != 0) {
                return false;
            }
        }
        return true;
    }

    private boolean isFree(Ship ship) {
        int columns = columnsOf(ship);
        for (int y = ship.y(); y <= Ships.bottom(ship) + grid.margin(); y++) {
            if ((takenInRow[y] & columns) != 0) {
                return false;
            }
        }
        return true;
    }

    private boolean isRequired(int x, int y) {
        return (requiredInRow[y] & (1 << x)) != 0;
    }

    private void toggle(int x, int y) {
        takenInRow[y] ^= 1 << x;
    }

    private void toggle(Ship ship) {
        int columns = columnsOf(ship);
        for (int y = ship.y(); y <= Ships.bottom(ship) + grid.margin(); y++) {
            takenInRow[y] ^= columns;
        }
    }

    private int columnsOf(Ship ship) {
        return (2 << (Ships.right(ship) + grid.margin())) - (1 << ship.x());
    }
}
