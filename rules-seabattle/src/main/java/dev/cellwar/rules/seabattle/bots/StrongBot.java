package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Cells;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Shoots where {@link ShotScorer} says, and hides its own fleet so that sinking it clears little water. */
public record StrongBot(Chance random) implements Bot<SeaBattleMove, SeaBattleView> {
    private static final int FLEETS_TO_COMPARE = 40;
    /** Cells this close in score count as equal, and one of them is drawn. */
    private static final double TIE = 1e-6;

    @Override
    public SeaBattleMove choose(Observation<SeaBattleMove, SeaBattleView> observation) {
        SeaBattleView view = observation.view();
        return view.phase() == SeaBattleView.Phase.PLACING ? place(observation, Grid.of(view)) : shoot(view);
    }

    private SeaBattleMove place(Observation<SeaBattleMove, SeaBattleView> observation, Grid grid) {
        return Stream.generate(() -> (SeaBattleMove.Place) observation.sample(random))
                .limit(FLEETS_TO_COMPARE)
                .min(Comparator.comparingInt(fleet -> cellsCleared(grid, fleet.ships())))
                .orElseThrow();
    }

    private static int cellsCleared(Grid grid, List<Ship> ships) {
        Cancellation.check();
        Cells.Builder cleared = new Cells.Builder(grid.area());
        ships.forEach(ship -> grid.forEachAround(ship, cleared::add));
        return cleared.build().size();
    }

    private SeaBattleMove shoot(SeaBattleView view) {
        ShotScorer scorer = new ShotScorer(new EnemyBoard(view));
        List<SeaBattleMove> best = new ArrayList<>();
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int y = 0; y < view.height(); y++) {
            Cancellation.check();
            for (int x = 0; x < view.width(); x++) {
                if (view.enemyAt(x, y) == Mark.UNKNOWN) {
                    double score = scorer.score(x, y);
                    if (score > bestScore + TIE) {
                        bestScore = score;
                        best.clear();
                    }
                    if (score >= bestScore - TIE) {
                        best.add(new SeaBattleMove.Shoot(x, y));
                    }
                }
            }
        }
        return random.pick(best);
    }
}
