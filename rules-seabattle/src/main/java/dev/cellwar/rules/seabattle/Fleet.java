package dev.cellwar.rules.seabattle;

import java.util.List;

/** One player's ships, and the cells that they cover. Before placing, there are none. */
record Fleet(List<Ship> ships, Cells cells) {
    static Fleet of(Sea sea, List<Ship> ships) {
        return new Fleet(ships, sea.cellsOf(ships));
    }

    boolean isPlaced() {
        return !ships.isEmpty();
    }

    List<Ship> sorted() {
        return ships.stream().sorted(Ship.LONGEST_FIRST).toList();
    }
}
