package dev.cellwar.lab.solving.regret;

import dev.cellwar.core.Seat;
import java.util.List;

/** Counterfactual regret minimisation for two seats, which update in turn. */
final class RegretMinimiser {
    /** How the past fades. Iteration t keeps t^a / (t^a + 1) of positive regret, and weighs t^g in the average. */
    enum Variant {
        /** Discounted CFR, by Brown and Sandholm. It is the faster at poker. */
        DISCOUNTED(1.5, 2, 0.5, 0),
        /** Predictive discounted CFR+, by Xu and others. It is far faster at some other games. */
        PREDICTIVE(2.3, 5, 0, 1);

        final double regretPower;
        final double averagePower;
        final double keptOfNegative;
        /** How much of the latest regret is expected to come again. */
        final double prediction;

        Variant(double regretPower, double averagePower, double keptOfNegative, double prediction) {
            this.regretPower = regretPower;
            this.averagePower = averagePower;
            this.keptOfNegative = keptOfNegative;
            this.prediction = prediction;
        }
    }

    private static final List<Seat> SEATS = Seat.first(2);

    private final Variant variant;
    private final SequenceForm game;
    private final double[][] regrets;
    private final double[][] strategies;
    private final double[][] reaches;
    private final double[][] sums;
    private final double[][] winnings;
    private int iterations;

    RegretMinimiser(SequenceForm game, Variant variant) {
        this.variant = variant;
        this.game = game;
        regrets = zeros();
        strategies = zeros();
        reaches = zeros();
        sums = zeros();
        winnings = zeros();
        SEATS.forEach(seat -> adopt(seat, 1));
    }

    private double[][] zeros() {
        return SEATS.stream().map(seat -> new double[game.of(seat).sequences()]).toArray(double[][]::new);
    }

    void iterate() {
        iterations++;
        for (Seat seat : SEATS) {
            addRegrets(seat);
            adopt(seat, StrictMath.pow(iterations, variant.averagePower));
        }
    }

    /** Leaves the weights of the next strategy in place of the last. */
    private void addRegrets(Seat seat) {
        Decisions decisions = game.of(seat);
        double[] won = game.winnings(reaches, seat, winnings[seat.index()]);
        double[] strategy = strategies[seat.index()];
        double[] regret = regrets[seat.index()];
        double kept = 1 - 1 / (StrictMath.pow(iterations, variant.regretPower) + 1);
        for (int set = decisions.size() - 1; set >= 0; set--) {
            double expected = 0;
            for (int sequence = decisions.first(set); sequence < decisions.end(set); sequence++) {
                expected += strategy[sequence] * won[sequence];
            }
            won[decisions.parent(set)] += expected;
            for (int sequence = decisions.first(set); sequence < decisions.end(set); sequence++) {
                double latest = won[sequence] - expected;
                double total = regret[sequence] + latest;
                regret[sequence] = total * (total > 0 ? kept : variant.keptOfNegative);
                strategy[sequence] = Math.max(0, regret[sequence] + variant.prediction * latest);
            }
        }
    }

    private void adopt(Seat seat, double weight) {
        double[] reach = game.of(seat).reach(game.of(seat).normalise(strategies[seat.index()]), reaches[seat.index()]);
        double[] sum = sums[seat.index()];
        for (int sequence = 0; sequence < sum.length; sequence++) {
            sum[sequence] += weight * reach[sequence];
        }
    }

    /** Returns the average strategies, which are what approaches an equilibrium. No move has odds of quite 0. */
    double[][] average() {
        return SEATS.stream()
                .map(seat -> game.of(seat).normalise(sums[seat.index()].clone()))
                .toArray(double[][]::new);
    }
}
