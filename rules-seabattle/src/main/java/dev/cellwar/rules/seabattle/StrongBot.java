package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Shoots where {@link Aim} says, and hides its own fleet so that sinking it clears little water. */
record StrongBot(Chance random) implements Bot<SeaBattleMove, SeaBattleView> {
    private static final int FLEETS_TO_COMPARE = 40;
    /** Cells this close in worth count as equal, and one of them is drawn. */
    private static final double TIE = 1e-6;

    @Override
    public SeaBattleMove choose(Observation<SeaBattleMove, SeaBattleView> observation) {
        SeaBattleView view = observation.view();
        return view.phase() == SeaBattleView.Phase.PLACING ? place(observation, view.sea()) : shoot(view);
    }

    private SeaBattleMove place(Observation<SeaBattleMove, SeaBattleView> observation, Sea sea) {
        return Stream.generate(() -> (SeaBattleMove.Place) observation.sample(random))
                .limit(FLEETS_TO_COMPARE)
                .min(Comparator.comparingInt(fleet -> cellsCleared(sea, fleet.ships())))
                .orElseThrow();
    }

    private static int cellsCleared(Sea sea, List<Ship> ships) {
        Cells.Builder cleared = new Cells.Builder(sea.area());
        ships.forEach(ship -> sea.forEachAround(ship, cleared::add));
        return cleared.build().size();
    }

    private SeaBattleMove shoot(SeaBattleView view) {
        Aim aim = new Aim(new Chart(view));
        List<SeaBattleMove> best = new ArrayList<>();
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                if (view.enemyAt(x, y) == Mark.UNKNOWN) {
                    double worth = aim.worth(x, y);
                    if (worth > bestWorth + TIE) {
                        bestWorth = worth;
                        best.clear();
                    }
                    if (worth >= bestWorth - TIE) {
                        best.add(new SeaBattleMove.Shoot(x, y));
                    }
                }
            }
        }
        return random.pick(best);
    }
}
