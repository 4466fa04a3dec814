package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks {@link Law#LEGAL}. */
final class LegalCheck<M, V> extends Check<M, V> {
    private final EncoderCheck<M, V> encoders;

    LegalCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
        encoders = new EncoderCheck<>(trial, match);
    }

    @Override
    void inspect(Chance random) {
        Set<M> probes = trial.probes(match, random);
        for (Seat seat : seats()) {
            Observation<M, V> observation = match.observe(seat);
            List<M> moves = observation.moves();
            Set<M> listed = new HashSet<>(moves);
            require(listed.size() == moves.size(), () -> "a move of player " + seat + " is listed twice");
            moves.forEach(move -> requireAccepted(seat, move, "listed"));
            if (observation.mayAct()) {
                M sampled = observation.sample(random);
                requireAccepted(seat, sampled, "sampled");
                probes.add(sampled);
            }
            for (M move : probes) {
                require(
                        !observation.listsAllMoves()
                                || listed.contains(move)
                                || match.check(seat, move).isPresent(),
                        () -> Json.tagged(move) + " is accepted from player " + seat + ", but is not listed");
            }
        }
        encoders.inspect(random);
    }

    private void requireAccepted(Seat seat, M move, String how) {
        match.check(seat, move).ifPresent(refusal -> {
            throw new Broken(
                    Json.tagged(move) + " is " + how + " for player " + seat + ", but refused: " + refusal.message());
        });
    }
}
