package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Draws a fleet that is slow to sink, by simulated annealing: each ship in turn is lifted and drawn a new place,
 * with more and more regard for the weights. The fleet is legal at every step, however crowded the board.
 *
 * @param longShips the weights for a ship of several cells
 * @param boats the weights for a ship of one cell
 */
public record FleetHider(PlaceWeights longShips, PlaceWeights boats) {
    private static final int MOVES = 400;

    /** Rearranges a legal fleet. */
    public List<Ship> hide(Grid grid, List<Ship> fleet, Chance random) {
        List<Ship> ships = new ArrayList<>(fleet);
        int rounds = 1 + MOVES / ships.size();
        for (int round = 1; round <= rounds; round++) {
            double regard = Math.min(1, 1.25 * round / rounds);
            for (int turn = 0; turn < fleet.size(); turn++) {
                Cancellation.check();
                int length = ships.remove(0).length();
                ships.add(drawPlace(grid, length, ships, regard, random));
            }
        }
        return List.copyOf(ships);
    }

    private Ship drawPlace(Grid grid, int length, List<Ship> others, double regard, Chance random) {
        Surroundings all = new Surroundings(grid, others);
        List<Ship> places = grid.places(length);
        places.removeIf(place -> !all.leaveRoomFor(place));
        double[] logOdds = new double[places.size()];
        Arrays.setAll(logOdds, i -> regard * all.weigh(places.get(i), length > 1 ? longShips : boats));
        return places.get(Odds.draw(Odds.chances(logOdds), random));
    }
}
