package dev.cellwar.lab.solving.regret;

import dev.cellwar.core.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/** Strategies for two seats that are near an equilibrium, with the best response's word for how near. */
public final class Equilibrium {
    /** A best response costs about two iterations, so it is sought after this share more of them. */
    private static final int CHECK_EVERY = 20;

    private static final int SHORTEST_RUN = 10;
    private static final int LEADERS_RUNS = 3;

    private double[][] strategies = {};
    private double nashConv = Double.POSITIVE_INFINITY;
    private int iterations;

    private Equilibrium() {}

    /** No variant is the fastest at every game, so they race, and the one that is ahead gets most of the iterations. */
    public static Equilibrium find(SequenceForm game, double nashConv, int mostIterations, IntConsumer progress) {
        List<RegretMinimiser> racers = Arrays.stream(RegretMinimiser.Variant.values())
                .map(variant -> new RegretMinimiser(game, variant))
                .toList();
        Equilibrium best = new Equilibrium();
        int leader = 0;
        for (int turn = 0;
                best.nashConv > nashConv && best.iterations < mostIterations;
                turn = (turn + 1) % racers.size()) {
            int run =
                    (turn == leader ? LEADERS_RUNS : 1) * (SHORTEST_RUN + best.iterations / CHECK_EVERY / LEADERS_RUNS);
            for (; run > 0 && best.iterations < mostIterations; run--) {
                Cancellation.check();
                racers.get(turn).iterate();
                progress.accept(++best.iterations);
            }
            double[][] average = racers.get(turn).average();
            double reached = game.nashConv(average);
            if (reached < best.nashConv) {
                best.strategies = average;
                best.nashConv = reached;
                leader = turn;
            }
        }
        return best;
    }

    public double[][] strategies() {
        return strategies;
    }

    public double nashConv() {
        return nashConv;
    }

    public int iterations() {
        return iterations;
    }
}
