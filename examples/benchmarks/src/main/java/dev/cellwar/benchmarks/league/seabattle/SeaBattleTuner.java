package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.bots.FleetHider;
import dev.cellwar.rules.seabattle.bots.ShotWeights;
import dev.cellwar.rules.seabattle.bots.Strategy;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;

/**
 * Tunes the strong bot of Sea battle, going on from its present weights.
 *
 * <p>In each round the shooter takes a step against a mix of fleets, the hider answers the shooter, and the worst
 * fixed fleets evolve. Answers to answers go in circles, so the result is the mean of the later rounds.
 */
public final class SeaBattleTuner {
    private static final SeaBattle RULES = new SeaBattle();
    private static final Grid GRID = Grid.of(Fleets.SIDE, Fleets.SIDE, false);
    private static final int ROUNDS = 34;
    private static final int GENERATIONS_AGAINST_THE_RESULT = 20;

    private final Chance random = Chance.seeded(1);
    private final ShootingTuner shooting = new ShootingTuner(RULES, random);
    private final PlacingTuner placing = new PlacingTuner(GRID);
    private final WorstFleets worst = new WorstFleets(random);
    private final List<List<Ship>> uniform = some(700, () -> Fleets.uniform(random));
    private final List<List<Ship>> packed = some(600, () -> Fleets.packedAlongAnEdge(random));

    private RealVector shooter = ShootingTuner.vectorOf(Strategy.WITH_BOATS.shots());
    private RealVector hider = PlacingTuner.vectorOf(Strategy.WITH_BOATS.hider());

    private SeaBattleTuner() {}

    /** Prints new weights, and the fixed fleet that they take longest to sink. */
    public static void tune() {
        SeaBattleTuner tuner = new SeaBattleTuner();
        tuner.playRounds();
        System.out.println(new Strategy(PlacingTuner.hider(tuner.hider), ShootingTuner.weights(tuner.shooter)));
        tuner.printWorstFleet();
    }

    private void playRounds() {
        RealVector shooters = new ArrayRealVector(shooter.getDimension());
        RealVector hiders = new ArrayRealVector(hider.getDimension());
        for (int round = 1; round <= ROUNDS; round++) {
            System.out.println("Round " + round + " of " + ROUNDS);
            playRound();
            if (round > ROUNDS / 2) {
                shooters = shooters.add(shooter);
                hiders = hiders.add(hider);
            }
        }
        shooter = shooters.mapDivide(ROUNDS - ROUNDS / 2);
        hider = hiders.mapDivide(ROUNDS - ROUNDS / 2);
    }

    private void playRound() {
        List<List<Ship>> own = hidden(150, hider);
        List<List<Ship>> odd = odd(100);
        worst.fade(0.6);
        evolveWorst(mix(List.of(own, odd, packed), 4, 12, 2));
        placing.fade(0.8);
        List<List<Ship>> fixed = some(400, worst::draw);
        shooter = shooting.step(shooter, weights -> {
            double total = 0;
            for (List<Ship> fleet : mix(List.of(own, odd, packed), 2, 3, 3)) {
                double shots = shooting.shotsToSink(fleet, weights);
                placing.add(fleet, shots);
                total += shots;
            }
            for (List<Ship> fleet : mix(List.of(fixed, uniform), 11, 1)) {
                total += shooting.shotsToSink(fleet, weights);
            }
            return total;
        });
        hider = placing.answer();
    }

    private void printWorstFleet() {
        List<List<Ship>> own = hidden(800, hider);
        List<List<Ship>> odd = odd(200);
        worst.fade(0.1);
        for (int generation = 0; generation < GENERATIONS_AGAINST_THE_RESULT; generation++) {
            evolveWorst(mix(List.of(own, odd, packed), 8, 8, 3));
        }
        record Measured(List<Ship> fleet, double shots) {}
        List<Ship> fleet = worst.worst(5).stream()
                .map(each -> new Measured(each, meanShots(List.of(each))))
                .max(Comparator.comparingDouble(Measured::shots))
                .orElseThrow()
                .fleet();
        System.out.printf(
                Locale.ROOT,
                "Shots to sink its own fleets: %.1f. The worst fixed fleet: %.1f, %s%n",
                meanShots(own),
                meanShots(List.of(fleet)),
                fleet);
    }

    private void evolveWorst(List<List<Ship>> newcomers) {
        ShotWeights weights = ShootingTuner.weights(shooter);
        worst.evolve(newcomers, fleet -> shooting.shotsToSink(fleet, weights));
    }

    private double meanShots(List<List<Ship>> fleets) {
        ShotWeights weights = ShootingTuner.weights(shooter);
        return IntStream.range(0, 800)
                .mapToDouble(game -> shooting.shotsToSink(random.pick(fleets), weights))
                .average()
                .orElseThrow();
    }

    private List<List<Ship>> hidden(int count, RealVector weights) {
        FleetHider by = PlacingTuner.hider(weights);
        return some(count, () -> by.hide(GRID, RULES.randomFleet(random), random));
    }

    /** Draws fleets of hiders with other likings, which show what the places that the hider avoids would cost. */
    private List<List<Ship>> odd(int count) {
        return some(count, () -> hidden(1, PlacingTuner.varied(hider, random)).get(0));
    }

    /** Draws so many fleets of each kind. */
    private List<List<Ship>> mix(List<List<List<Ship>>> kinds, int... counts) {
        List<List<Ship>> fleets = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) {
            List<List<Ship>> kind = kinds.get(i);
            fleets.addAll(some(counts[i], () -> random.pick(kind)));
        }
        return fleets;
    }

    private static List<List<Ship>> some(int count, Supplier<List<Ship>> fleets) {
        return Stream.generate(fleets).limit(count).toList();
    }
}
