package dev.cellwar.benchmarks.league.durak;

import dev.cellwar.benchmarks.league.League;
import dev.cellwar.benchmarks.league.WeightSearch;
import dev.cellwar.lab.Entrant;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import java.util.Arrays;

/** Searches for the rule of thumb that does best against {@code strong}. */
final class BestResponse {
    /** With one guess a move, it plays the same policy and small endgames in a small part of the time. */
    private static final String TARGET = "strong:1";

    private static final int GAMES = 120;

    private BestResponse() {}

    /** Returns weights for {@link RuleOfThumb}, to one decimal. */
    static double[] search(League<DurakMove, DurakView> league, double[] start) {
        var target = Entrant.named(league.rules(), TARGET);
        double[] spread = Arrays.stream(start).map(weight -> 1 + weight / 8).toArray();
        double[] found = new WeightSearch(30, 12, 1)
                .maximise(
                        start,
                        spread,
                        (weights, seed) -> league.score(unused -> new RuleOfThumb(weights), target, GAMES, seed)
                                .value());
        return Arrays.stream(found)
                .map(weight -> Math.round(weight * 10) / 10.0)
                .toArray();
    }
}
