package dev.cellwar.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;

/** Checks {@link Law#ATOMIC}. */
final class AtomicCheck<M, V> extends Check<M, V> {
    AtomicCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
    }

    @Override
    void inspect(Chance random) {
        JsonNode before = match.canonicalJson();
        int length = match.length();
        int events = trial.events().size();
        for (M move : trial.probes(match, random)) {
            for (Seat seat : seats()) {
                if (match.check(seat, move).isPresent()) {
                    requireRefused(seat, move);
                }
            }
        }
        requireSame(before, match.canonicalJson(), "checking and refusing moves changed the state");
        require(match.length() == length && trial.events().size() == events, () -> "a refused move was logged or told");
    }

    private void requireRefused(Seat seat, M move) {
        try {
            match.play(seat, move);
        } catch (RefusedException expected) {
            return;
        }
        throw new Broken(Json.tagged(move) + " was refused, and then accepted");
    }
}
