package dev.cellwar.lab.solving.graph;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What hosts show every seat beside its view. The scores are empty until the end. */
public record Standing(Seats acting, int round, Optional<Outcome> outcome, List<Double> scores) {
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    static <S> Standing of(RuleSet<S, ?, ?> rules, S state) {
        Status status = rules.status(state);
        List<Double> scores = status.outcome()
                .map(outcome -> rules instanceof Scoring
                        ? Seat.first(rules.seats()).stream()
                                .map(seat -> ((Scoring<S>) rules).score(state, seat) + 0.0)
                                .toList()
                        : Scores.of(outcome, rules.seats()).list())
                .orElse(List.of());
        return new Standing(status.acting(), rules.round(state), status.outcome(), scores);
    }

    public boolean isOver() {
        return outcome.isPresent();
    }

    /** Returns the lowest seat that may act, if any may. */
    public @Nullable Seat mover() {
        return acting.isEmpty() ? null : acting.after(Seat.EIGHTH);
    }

    public double score(Seat seat) {
        return scores.get(seat.index());
    }

    long actingBits() {
        long bits = 0;
        for (int number = 1; number <= Seat.MAX; number++) {
            bits = bits << 1 | (acting.contains(Seat.of(number)) ? 1 : 0);
        }
        return bits;
    }
}
