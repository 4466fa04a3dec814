package dev.cellwar.lab.solving.graph;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.bots.Bots;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Plays a few random games, which can show in a moment what a walk would take long to find. */
public final class RandomGames {
    private static final int GAMES_FOR_SCORES = 40;
    private static final int LONGEST_GAME = 300;
    private static final List<Integer> MOVES_FOR_SIZE = List.of(20, 80);
    /** With as many positions as the limit, this many pairs of games should meet. */
    private static final int EXPECTED_MEETINGS = 16;

    private static final int MOST_MEETINGS = 2;

    private RandomGames() {}

    /** Returns the scores of those that end soon. */
    public static <M, V> List<List<Double>> scores(RuleSet<?, M, V> rules) {
        return IntStream.range(0, GAMES_FOR_SCORES)
                .mapToObj(game -> play(rules, game, LONGEST_GAME).scores())
                .flatMap(Optional::stream)
                .map(Scores::list)
                .toList();
    }

    /** Among N positions, two games meet with odds of at least 1 in N. So if hardly any do, there are more. */
    public static void refuseIfTooVaried(RuleSet<?, ?, ?> rules, Budget budget) {
        try {
            MOVES_FOR_SIZE.forEach(moves -> refuseIfTooVaried(rules, budget, moves));
        } catch (PluginException faultOrNoJsonForm) {
            // The walk needs no JSON, and it reports a fault with the moves that lead there.
        }
    }

    private static <M> void refuseIfTooVaried(RuleSet<?, M, ?> rules, Budget budget, int moves) {
        int games = (int) Math.sqrt(2.0 * EXPECTED_MEETINGS * budget.positions());
        Hasher hasher = new Hasher();
        Map<Fingerprint, Integer> visits = new HashMap<>();
        int meetings = 0;
        int counted = 0;
        // Games that end early tend to meet, and the bound holds for the rest alone too.
        for (int game = 0; counted < games; game++) {
            Cancellation.check();
            Match<M, ?> match = play(rules, game, moves);
            if (!match.isOver()) {
                counted++;
                meetings +=
                        visits.merge(hasher.fingerprint(match.canonicalJson().toString()), 1, Integer::sum) - 1;
            }
            if (meetings > MOST_MEETINGS || game > 4 * counted + GAMES_FOR_SCORES) {
                return;
            }
        }
        throw new Budget.Exceeded(Budget.count(games) + " random games stood in " + Budget.count(visits.size())
                + " different positions after " + moves + " moves, so it has far more");
    }

    private static <M, V> Match<M, V> play(RuleSet<?, M, V> rules, int game, int moves) {
        Match<M, V> match = Match.start(rules, game);
        Bots.playOut(match, Collections.nCopies(rules.seats(), Bots.<M, V>random(Chance.derive(game, 1))), moves);
        return match;
    }
}
