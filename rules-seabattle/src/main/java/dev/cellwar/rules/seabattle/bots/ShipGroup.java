package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.ArrayList;
import java.util.List;

/** Some ships of one length, each of which lies in one of the same places. */
record ShipGroup(int length, int count, List<Ship> places) {
    List<Ship> placesClearOf(List<Cell> cells) {
        List<Ship> clear = new ArrayList<>(places);
        cells.forEach(cell -> clear.removeIf(place -> Ships.covers(place, cell)));
        return clear;
    }
}
