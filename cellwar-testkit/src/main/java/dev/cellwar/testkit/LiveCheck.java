package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Stepping;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks {@link Law#LIVE}. */
final class LiveCheck<M, V> extends Check<M, V> {
    LiveCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
    }

    /** One who has left may still win later, as the first home in a race does, but not by leaving. */
    @Override
    void take(Step<M> step, Chance random) {
        step.takeIn(match);
        if (step instanceof Step.Leave<M> leave && match.departed().size() < seats().size()) {
            require(
                    !match.outcome().flatMap(Outcome::winner).equals(Optional.of(leave.seat())),
                    () -> "player " + leave.seat() + " wins by leaving");
        }
    }

    @Override
    void inspect(Chance random) {
        require(
                !match.needsStep() || match.rules() instanceof Stepping,
                () -> "the match is not over, no seat may act, and the rule set is not Stepping");
        match.outcome().ifPresent(this::requireSense);
        match.scores().ifPresent(this::requireSense);
        require(match.round() >= 0, () -> "the round is " + match.round());
        for (Seat seat : match.acting().list()) {
            require(seats().contains(seat), () -> "player " + seat + " is to act, but has no seat");
            require(!match.departed().contains(seat), () -> "player " + seat + " is to act, but has left");
            Observation<M, V> observation = match.observe(seat);
            require(
                    !observation.listsAllMoves() || !observation.moves().isEmpty(),
                    () -> "player " + seat + " is to act, but has no move");
        }
    }

    private void requireSense(Outcome outcome) {
        require(
                Stream.of(outcome.kind(), outcome.winners(), outcome.reason()).allMatch(Objects::nonNull),
                () -> "the outcome has a null kind, winners or reason");
        List<Seat> winners = outcome.winners().list();
        boolean isWin = outcome.kind() == Outcome.Kind.WIN;
        require(!isWin || !winners.isEmpty(), () -> "the outcome is a win, but has no winner");
        require(isWin || winners.isEmpty(), () -> "the outcome is \"" + outcome + "\", but has the winners " + winners);
        for (Seat winner : winners) {
            require(seats().contains(winner), () -> "player " + winner + " wins, but has no seat");
        }
    }

    private void requireSense(Scores scores) {
        Scoring.Range range = Scores.range(match.rules());
        Seats winners = match.outcome().orElseThrow().winners();
        for (Seat seat : seats()) {
            double score = scores.of(seat);
            require(
                    Double.isFinite(score) && score >= range.lowest() && score <= range.highest(),
                    () -> "player " + seat + " scores " + score + ", outside " + range.lowest() + " to "
                            + range.highest());
            require(
                    winners.contains(seat)
                            || winners.where(winner -> scores.of(winner) < score)
                                    .isEmpty(),
                    () -> "player " + seat + " does not win, but outscores a winner: " + scores);
        }
    }
}
