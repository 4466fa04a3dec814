package dev.cellwar.rules.seabattle;

import java.util.ArrayList;
import java.util.List;

/** Some ships of one length, each of which lies in one of the same places. */
record Squadron(int length, int count, List<Ship> places) {
    List<Ship> placesClearOf(List<Cell> cells) {
        List<Ship> clear = new ArrayList<>(places);
        cells.forEach(cell -> clear.removeIf(place -> place.covers(cell)));
        return clear;
    }
}
