package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.bots.ShotWeights.CellWeights;

/** The weights by which {@code strong} hides and shoots. */
public record Strategy(FleetHider hider, ShotWeights shots) {
    /**
     * For a game that is decided by the search for boats, in the water that sinking the long ships has not cleared.
     * {@code examples/benchmarks/run tune seabattle} searches on from these weights.
     */
    public static final Strategy WITH_BOATS = new Strategy(
            new FleetHider(
                    new PlaceWeights(0, -4.7, 0, 0, 0, 0), new PlaceWeights(0.13, -0.03, 0.5, -0.26, -0.05, 0.24)),
            new ShotWeights(
                    new CellWeights(new PlaceWeights(-0.157, -0.215, -0.18, -0.25, -0.068, 0.27), -0.218),
                    0.737,
                    6.329,
                    4.286,
                    -2.009,
                    new CellWeights(new PlaceWeights(-0.04, 0.098, -0.393, -0.356, 0.312, 0.231), 0.049),
                    new CellWeights(new PlaceWeights(-0.088, -0.013, 0.25, -0.41, 0.04, -0.04), -0.038),
                    new CellWeights(new PlaceWeights(-0.038, 0.012, -0.3, 0.15, -0.22, 0.07), -0.05)));

    private static final PlaceWeights ANYWHERE = new PlaceWeights(0, 0, 0, 0, 0, 0);
    private static final CellWeights ANY_CELL = new CellWeights(ANYWHERE, 0);

    /**
     * For other games, where ships that lie together are found together. Fewer places cover a cell on an edge, so
     * long ships lean to the edges, and are expected to.
     */
    private static final Strategy PLAIN = new Strategy(
            new FleetHider(nearEdges(0.6), ANYWHERE),
            new ShotWeights(new CellWeights(nearEdges(0.3), 0), 0, 12, 20, 0, ANY_CELL, ANY_CELL, ANY_CELL));

    private static PlaceWeights nearEdges(double weight) {
        return new PlaceWeights(0, 0, weight / 2, weight, 0, 0);
    }

    static Strategy of(SeaBattleView view) {
        return view.fleet().contains(1) && !view.shipsMayTouch() ? WITH_BOATS : PLAIN;
    }
}
