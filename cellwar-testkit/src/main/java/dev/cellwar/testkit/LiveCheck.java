package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Stepping;

/** Checks {@link Law#LIVE}. */
final class LiveCheck<M, V> extends Check<M, V> {
    LiveCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
    }

    @Override
    void inspect(Chance random) {
        require(
                !match.needsStep() || match.rules() instanceof Stepping,
                () -> "the match is not over, no seat may act, and the rule set is not Stepping");
        for (Seat seat : match.acting().list()) {
            require(seats().contains(seat), () -> "player " + seat + " is to act, but has no seat");
            require(!match.departed().contains(seat), () -> "player " + seat + " is to act, but has left");
            Observation<M, V> observation = match.observe(seat);
            require(
                    !observation.listsAllMoves() || !observation.moves().isEmpty(),
                    () -> "player " + seat + " is to act, but has no move");
        }
    }
}
