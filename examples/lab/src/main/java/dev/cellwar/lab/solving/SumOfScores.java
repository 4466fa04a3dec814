package dev.cellwar.lab.solving;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches whether the scores of a game's endings all add up to the same. */
final class SumOfScores {
    private static final double ROUNDING = 1e-9;

    private final RuleSet<?, ?, ?> rules;
    private @Nullable List<Double> first;
    private @Nullable List<Double> unlike;

    SumOfScores(RuleSet<?, ?, ?> rules) {
        this.rules = rules;
    }

    void add(List<Double> scores) {
        if (first == null) {
            first = scores;
        }
        double size = Math.abs(first.get(0)) + Math.abs(scores.get(0));
        if (unlike == null && !(Math.abs(sum(scores) - sum(first)) <= ROUNDING * size)) {
            unlike = scores;
        }
    }

    boolean isConstant() {
        return unlike == null;
    }

    /** Returns the sum, or refuses the game if there is not just one. */
    double require() {
        if (unlike != null) {
            throw new BadInputException(rules.id() + " is not constant-sum: one game ends with the scores " + first
                    + " and another with " + unlike + ", so it has no single value");
        }
        return first != null
                ? sum(first)
                : Scores.range(rules).lowest() + Scores.range(rules).highest();
    }

    private static double sum(List<Double> scores) {
        double sum = 0;
        for (double score : scores) {
            sum += score;
        }
        return sum;
    }
}
