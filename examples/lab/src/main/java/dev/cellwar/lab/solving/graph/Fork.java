package dev.cellwar.lab.solving.graph;

import dev.cellwar.core.Chance;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One draw, as the ways in which it can go. Values that must give the same result are one branch. */
final class Fork {
    private final int bound;
    /** For each branch, a value that takes it and the number that do. Without them each value is a branch. */
    private final int @Nullable [] values;

    private final int @Nullable [] weights;

    Fork(int bound) {
        this(bound, null, null);
    }

    Fork(int bound, int @Nullable [] values, int @Nullable [] weights) {
        this.bound = bound;
        this.values = values;
        this.weights = weights;
    }

    int branches() {
        return values == null ? bound : values.length;
    }

    int value(int branch) {
        return values == null ? branch : values[branch];
    }

    double probability(int branch) {
        return (weights == null ? 1.0 : weights[branch]) / bound;
    }

    int sample(Chance random) {
        int rest = random.below(bound);
        if (weights == null) {
            return rest;
        }
        int branch = 0;
        for (; rest >= weights[branch]; branch++) {
            rest -= weights[branch];
        }
        return branch;
    }

    boolean isLike(Fork other) {
        return bound == other.bound && Arrays.equals(weights, other.weights);
    }
}
