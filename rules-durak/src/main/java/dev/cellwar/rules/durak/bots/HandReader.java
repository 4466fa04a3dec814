package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.Chance;
import org.jspecify.annotations.Nullable;

/**
 * Follows what the other player's moves say of its hand from one bout to the next. Where a view does not follow from
 * the last, as after an undo or in a bot that is new, it starts again from the usual odds.
 */
final class HandReader {
    private final int guesses;
    private final Policy policy;
    private final Chance random;
    private @Nullable Turn last;

    private record Turn(SeenBout bout, HandOdds odds, int move) {}

    HandReader(int guesses, Policy policy, Chance random) {
        this.guesses = guesses;
        this.policy = policy;
        this.random = random;
    }

    /** Returns the odds at the start of the present bout. */
    HandOdds oddsBefore(SeenBout bout) {
        if (last != null) {
            if (bout.continues(last.bout)) {
                return last.odds;
            }
            SeenBout finished = last.bout.finished(last.move, bout.view());
            if (bout.follows(finished)) {
                return new LikelyHands(finished, last.odds, guesses, policy, random).afterRefill();
            }
        }
        return HandOdds.usual(bout.view());
    }

    void remember(SeenBout bout, HandOdds odds, int move) {
        last = new Turn(bout, odds, move);
    }
}
