package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.core.Chance;

/** Draws by odds that are given as logarithms. */
public final class Odds {
    private static final int STEPS = 1 << 30;

    private Odds() {}

    /** Turns logarithms, at least one of them finite, into chances that add up to 1. */
    static double[] chances(double[] logOdds) {
        double most = Double.NEGATIVE_INFINITY;
        for (double each : logOdds) {
            most = Math.max(most, each);
        }
        double[] chances = new double[logOdds.length];
        double total = 0;
        for (int i = 0; i < chances.length; i++) {
            chances[i] = StrictMath.exp(logOdds[i] - most);
            total += chances[i];
        }
        for (int i = 0; i < chances.length; i++) {
            chances[i] /= total;
        }
        return chances;
    }

    /** Draws an index by its chance. */
    public static int draw(double[] chances, Chance random) {
        // It stays a step short of 1, which is far more than rounding takes from the sum of the chances.
        double rest = (double) random.below(STEPS) / STEPS;
        int index = 0;
        while (rest >= chances[index]) {
            rest -= chances[index++];
        }
        return index;
    }
}
