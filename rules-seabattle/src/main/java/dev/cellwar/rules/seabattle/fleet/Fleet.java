package dev.cellwar.rules.seabattle.fleet;

import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Cells;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.List;

/** One player's ships, and the cells that they cover. Before placing, there are none. */
public record Fleet(List<Ship> ships, Cells cells) {
    public static Fleet of(Grid grid, List<Ship> ships) {
        return new Fleet(ships, grid.cellsOf(ships));
    }

    public boolean isPlaced() {
        return !ships.isEmpty();
    }

    public List<Ship> sorted() {
        return ships.stream().sorted(Ships.LONGEST_FIRST).toList();
    }
}
