package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The shots that a shooter saves by finding boats sooner than its own chances promise. That is zero on average, so
 * adding it to a count of shots keeps the mean and takes away most of the noise: it is a control variate.
 */
final class BoatLuck {
    private static final double SAVED_ROUND_A_BOAT = 1.5;

    private final int[] boats;
    /** The cells that no sinking clears. */
    private final int[] openWater;

    private double shotsSaved;

    BoatLuck(List<Ship> fleet) {
        boats = fleet.stream()
                .filter(ship -> ship.length() == 1)
                .mapToInt(boat -> Fleets.index(boat.x(), boat.y()))
                .toArray();
        openWater = IntStream.range(0, Fleets.SIDE * Fleets.SIDE)
                .filter(cell -> !Fleets.touchesAny(new Ship(cell % Fleets.SIDE, cell / Fleets.SIDE, 1, false), fleet))
                .toArray();
    }

    /** Notes a shot that was drawn by these chances. */
    void add(SeaBattleView view, double[] chances, int target) {
        double surprise = 0;
        for (int boat : boats) {
            surprise += (boat == target ? 1 : 0) - chances[boat];
        }
        // Blind shots at n boats leave 1 / (n + 1) of the open water.
        double afloat = Math.max(1, unknown(view, boats));
        shotsSaved += surprise * (unknown(view, openWater) / (afloat * (afloat + 1)) + SAVED_ROUND_A_BOAT);
    }

    double shotsSaved() {
        return shotsSaved;
    }

    private static int unknown(SeaBattleView view, int[] cells) {
        int count = 0;
        for (int cell : cells) {
            count += view.enemy().cells().get(cell) == Mark.UNKNOWN ? 1 : 0;
        }
        return count;
    }
}
