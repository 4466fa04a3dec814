package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.OccupancyMask;
import java.util.List;

/** The water that sinking some ships shows to be empty, and how much another ship would add to it. */
final class ClearedWater {
    private final Grid grid;
    private final OccupancyMask cleared;

    ClearedWater(Grid grid, List<Ship> ships) {
        this.grid = grid;
        cleared = new OccupancyMask(grid);
        // Nothing is learnt about the cells beyond the edges.
        cleared.add(new Ship(-1, -1, grid.width() + 2, false), 0);
        cleared.add(new Ship(-1, grid.height(), grid.width() + 2, false), 0);
        cleared.add(new Ship(-1, 0, grid.height(), true), 0);
        cleared.add(new Ship(grid.width(), 0, grid.height(), true), 0);
        ships.forEach(ship -> cleared.add(ship, grid.margin()));
    }

    /** Returns how many cells touch a ship in open water. */
    static int mostAround(int length) {
        return 2 * length + 6;
    }

    int addedBy(Ship ship) {
        return grid.margin() * (mostAround(ship.length()) - cleared.countAround(ship));
    }

    /** Returns whether another ship may lie here. */
    boolean leavesRoomFor(Ship ship) {
        return !cleared.overlaps(ship);
    }
}
