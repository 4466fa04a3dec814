package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.bots.ShotWeights.CellWeights;

/** The weights by which {@code strong} hides and shoots. */
public record Strategy(FleetHider hider, ShotWeights shots) {
    /**
     * For a game that is decided by the search for boats, in the water that sinking the long ships has not cleared.
     * They come from {@code examples/benchmarks/run tune seabattle}.
     */
    public static final Strategy WITH_BOATS = new Strategy(
            new FleetHider(
                    new PlaceWeights(0, -3.425, 0.725, -1.075, -1.125, -1.512),
                    new PlaceWeights(-0.11, -0.022, 0.51, -0.595, -0.552, -1.052)),
            new ShotWeights(
                    new CellWeights(new PlaceWeights(-0.238, -0.303, -0.398, -0.311, 0.462, 0.009), -0.368),
                    0.648,
                    5.776,
                    5.594,
                    -3.199,
                    new CellWeights(new PlaceWeights(-0.046, 0.193, -0.404, -0.803, 0.53, 0.474), 0.074),
                    new CellWeights(new PlaceWeights(-0.006, -0.014, -0.431, -0.165, 0.059, 0.146), -0.032),
                    new CellWeights(new PlaceWeights(-0.019, 0.03, -0.629, 0.338, -0.165, 0.052), -0.023)));

    private static final PlaceWeights ANYWHERE = new PlaceWeights(0, 0, 0, 0, 0, 0);
    private static final CellWeights ANY_CELL = new CellWeights(ANYWHERE, 0);
    private static final PlaceWeights NEAR_EDGES = new PlaceWeights(0, 0, 0.5, 0.7, 0, 0);

    /**
     * For other games, where ships that lie together are found together. Fewer places cover a cell on an edge, so
     * both sides favour the edges, until all cells are about as likely to hold a ship.
     */
    private static final Strategy PLAIN = new Strategy(
            new FleetHider(NEAR_EDGES, ANYWHERE),
            new ShotWeights(new CellWeights(NEAR_EDGES, 0), 0, 8, 12, 0, ANY_CELL, ANY_CELL, ANY_CELL));

    static Strategy of(SeaBattleView view) {
        return view.fleet().contains(1) && !view.shipsMayTouch() ? WITH_BOATS : PLAIN;
    }
}
