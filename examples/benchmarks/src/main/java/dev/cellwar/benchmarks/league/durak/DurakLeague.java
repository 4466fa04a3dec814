package dev.cellwar.benchmarks.league.durak;

import dev.cellwar.benchmarks.league.League;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.lab.Entrant;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import java.util.List;

/** The opponents in Durak. */
public final class DurakLeague {
    /** Sheds pairs, and covers with ranks that are on the table. */
    static final double[] THRIFTY = {12.5, 3.5, 1, 2, 4, 1, 14, 2.5, 15, 5.5, 4, 7, 22.5, 6, 13.5, 5};
    /** Takes rather than spend a trump while the deck lasts. */
    private static final double[] HOARDER = {20, 2, 0, 2, 2, 0, 8, 2, 40, 6, 2, 40, 15, 0, 40, 0};
    /** Takes cards that it could cover, and holds back ones that it could add, to mislead a bot that reads its moves. */
    private static final double[] BLUFFER = {9, 6, 4, 0, 0, 0, 6, 4, 20, 2, 0, 20, 12, 12, 20, 6};
    /** As {@code tune durak} finds it. */
    private static final double[] BEST_RESPONSE = {
        15.2, 0.9, 2.0, 1.4, 11.2, 1.0, 16.1, 4.9, 14.3, 8.8, 3.7, 7.4, 27.5, 2.7, 14.8, 4.4
    };

    private static final int GUESSES = 100;

    private DurakLeague() {}

    /** Returns the league. */
    public static League<DurakMove, DurakView> league() {
        var rules = new Durak();
        var solver = Bots.factory(rules, "strong:" + GUESSES);
        return new League<>(
                rules,
                List.of(
                        Entrant.named(rules, "basic"),
                        Entrant.named(rules, "mcts"),
                        Entrant.of("hoarder", seed -> new RuleOfThumb(HOARDER)),
                        Entrant.of("bluffer", seed -> new RuleOfThumb(BLUFFER)),
                        Entrant.of("best response", seed -> new RuleOfThumb(BEST_RESPONSE)),
                        Entrant.of(
                                "sampler",
                                seed -> new DealSampler(seed, GUESSES, new RuleOfThumb(THRIFTY), solver.apply(seed)))));
    }
}
