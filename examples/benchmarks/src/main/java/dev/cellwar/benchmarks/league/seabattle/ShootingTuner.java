package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.benchmarks.league.WeightSearch;
import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.bots.Odds;
import dev.cellwar.rules.seabattle.bots.PlaceWeights;
import dev.cellwar.rules.seabattle.bots.ShotScorer;
import dev.cellwar.rules.seabattle.bots.ShotWeights;
import dev.cellwar.rules.seabattle.bots.ShotWeights.CellWeights;
import dev.cellwar.rules.seabattle.bots.Strategy;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;

/** Measures and improves the weights of the shooting. */
record ShootingTuner(SeaBattle rules, Chance random) {
    private static final int POPULATION = 160;
    private static final int PER_CELL = PlacingTuner.TRAITS + 1;
    /**
     * Where long ships are expected is left as it is. A search sharpens it, which sinks packed fleets sooner, but
     * then a fleet with one ship astray outlasts the bot's own by three shots.
     */
    private static final CellWeights LONG_SHIPS = Strategy.WITH_BOATS.shots().longShips();
    /** How far each weight is varied. Those for boats move least, since a hider punishes any excess there. */
    private static final ShotWeights SPREAD = new ShotWeights(
            LONG_SHIPS,
            0.15,
            0.7,
            0.7,
            1.2,
            new CellWeights(new PlaceWeights(0.1, 0.1, 0.6, 0.4, 0.4, 0.4), 0.1),
            new CellWeights(new PlaceWeights(0.025, 0.025, 0.25, 0.12, 0.12, 0.1), 0.03),
            new CellWeights(new PlaceWeights(0.03, 0.03, 0.3, 0.15, 0.15, 0.12), 0.04));

    /** Returns weights a small step toward fewer shots. */
    RealVector step(RealVector from, ToDoubleFunction<ShotWeights> shots) {
        return new ArrayRealVector(new WeightSearch(1, POPULATION, random.below(Integer.MAX_VALUE))
                .maximise(
                        from.toArray(),
                        vectorOf(SPREAD).toArray(),
                        (tried, seed) -> -shots.applyAsDouble(weights(new ArrayRealVector(tried)))));
    }

    /** Plays one game, and returns its shots with the luck in finding boats taken out. */
    double shotsToSink(List<Ship> fleet, ShotWeights weights) {
        BoatLuck luck = new BoatLuck(fleet);
        int shots = TargetPractice.shotsToSink(rules, fleet, observation -> {
            double[] chances = new ShotScorer(observation.view(), weights).chances();
            int target = Odds.draw(chances, random);
            luck.add(observation.view(), chances, target);
            return Fleets.shotAt(target);
        });
        return shots + luck.shotsSaved();
    }

    static RealVector vectorOf(ShotWeights weights) {
        RealVector all = new ArrayRealVector(
                new double[] {weights.doubt(), weights.finishing(), weights.hunting(), weights.besideAShip()});
        for (CellWeights cell : List.of(weights.whileHunting(), weights.forBoats(), weights.forLastBoat())) {
            all = all.append(PlacingTuner.vectorOf(cell.place())).append(cell.unknownAround());
        }
        return all;
    }

    static ShotWeights weights(RealVector vector) {
        double[] all = vector.toArray();
        return new ShotWeights(
                LONG_SHIPS,
                all[0],
                Math.max(1, all[1]),
                Math.max(1, all[2]),
                all[3],
                cell(all, 0),
                cell(all, 1),
                cell(all, 2));
    }

    private static CellWeights cell(double[] all, int number) {
        int from = 4 + number * PER_CELL;
        return new CellWeights(PlacingTuner.placeWeights(all, from), all[from + PlacingTuner.TRAITS]);
    }
}
