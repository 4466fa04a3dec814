package dev.cellwar.rules.seabattle.fleet;

import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.OccupancyMask;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says what is wrong with a fleet. The lengths are those that it must have, longest first. */
public record FleetRules(Grid grid, List<Integer> lengths) {
    /** Returns the first fault of a whole fleet, or null if it is legal. */
    public @Nullable String fault(List<Ship> ships) {
        String misplaced = misplaced(ships);
        if (misplaced != null || hasLengthsInOrder(ships)) {
            return misplaced;
        }
        List<Integer> missing = new ArrayList<>(lengths);
        List<Ship> extra = new ArrayList<>();
        for (Ship ship : ships) {
            if (!missing.remove(Integer.valueOf(ship.length()))) {
                extra.add(ship);
            }
        }
        List<String> faults = new ArrayList<>();
        if (!missing.isEmpty()) {
            faults.add("the fleet is missing " + describe(missing));
        }
        if (!extra.isEmpty()) {
            faults.add("the ship of " + cells(extra.get(0).length()) + " at " + extra.get(0)
                    + (extra.size() == 1 ? " is extra" : " and " + (extra.size() - 1) + " more are extra"));
        }
        return faults.isEmpty() ? null : String.join("; ", faults);
    }

    /** Returns which of these ships, perhaps not a whole fleet, lies where it may not, or null. */
    public @Nullable String misplaced(List<Ship> ships) {
        OccupancyMask taken = new OccupancyMask(grid);
        for (int i = 0; i < ships.size(); i++) {
            Ship ship = ships.get(i);
            if (ship.length() < 1 || !grid.contains(ship) || taken.overlaps(ship)) {
                return whyMisplaced(ship, ships.subList(0, i));
            }
            taken.add(ship, grid.margin());
        }
        return null;
    }

    private String whyMisplaced(Ship ship, List<Ship> earlier) {
        for (Ship other : earlier) {
            if (ship.length() > 0 && grid.contains(ship) && Ships.areWithin(grid.margin(), other, ship)) {
                return "the ships at " + other + " and " + ship
                        + (Ships.areWithin(0, other, ship) ? " overlap" : " touch");
            }
        }
        return ship.length() < 1
                ? "the ship at " + ship + " has a length of " + ship.length()
                : "the ship of " + cells(ship.length()) + " from " + Ships.cell(ship, 0) + " is off the " + grid;
    }

    private boolean hasLengthsInOrder(List<Ship> ships) {
        boolean same = ships.size() == lengths.size();
        for (int i = 0; same && i < ships.size(); i++) {
            same = ships.get(i).length() == lengths.get(i);
        }
        return same;
    }

    /** Returns a phrase such as "a ship of 4 cells, 2 ships of 1 cell". */
    static String describe(List<Integer> lengths) {
        TreeMap<Integer, Integer> counts = new TreeMap<>();
        lengths.forEach(length -> counts.merge(length, 1, Integer::sum));
        return counts.descendingMap().entrySet().stream()
                .map(FleetRules::describe)
                .collect(Collectors.joining(", "));
    }

    private static String describe(Map.Entry<Integer, Integer> count) {
        return (count.getValue() == 1 ? "a ship of " : count.getValue() + " ships of ") + cells(count.getKey());
    }

    public static String cells(int count) {
        return count + (count == 1 ? " cell" : " cells");
    }
}
