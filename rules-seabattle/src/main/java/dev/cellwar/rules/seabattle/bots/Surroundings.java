package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.List;

/** Weighs the places of a ship by the edges of the board and by the ships whose places are known. */
public final class Surroundings {
    private final Grid grid;
    private final ClearedWater byAll;
    private final ClearedWater byLongShips;

    public Surroundings(Grid grid, List<Ship> ships) {
        this.grid = grid;
        byAll = new ClearedWater(grid, ships);
        byLongShips = new ClearedWater(
                grid, ships.stream().filter(ship -> ship.length() > 1).toList());
    }

    boolean leaveRoomFor(Ship place) {
        return byAll.leavesRoomFor(place);
    }

    /** Returns the sum of the weights that apply to a place. */
    public double weigh(Ship place, PlaceWeights weights) {
        int fromSide = Math.min(place.x(), grid.width() - 1 - Ships.right(place));
        int fromEnd = Math.min(place.y(), grid.height() - 1 - Ships.bottom(place));
        int line = place.length() == 1 ? Math.min(fromSide, fromEnd) : place.vertical() ? fromSide : fromEnd;
        return weights.water() * byAll.addedBy(place)
                + weights.waterBeyondLongShips() * byLongShips.addedBy(place)
                + (fromSide + fromEnd == 0 ? weights.corner() : 0)
                + switch (line) {
                    case 0 -> weights.edge();
                    case 1 -> weights.secondLine();
                    case 2 -> weights.thirdLine();
                    default -> 0;
                };
    }
}
