package dev.cellwar.core;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a match stands: seats may act, it steps by itself, or it is over. */
public final class Status {
    private static final Status STEPPING = new Status(Seats.NONE, null, null);
    private static final Status[] TURNS = Seat.first(Seat.MAX).stream()
            .map(seat -> new Status(Seats.of(seat), seat, null))
            .toArray(Status[]::new);

    final Seats acting;
    final @Nullable Seat firstToAct;
    final @Nullable Outcome outcome;

    private Status(Seats acting, @Nullable Seat firstToAct, @Nullable Outcome outcome) {
        this.acting = acting;
        this.firstToAct = firstToAct;
        this.outcome = outcome;
    }

    /** One seat may act. */
    public static Status turn(Seat seat) {
        return TURNS[seat.index()];
    }

    /** These seats may act, in any order. */
    public static Status turn(Seats seats) {
        return seats.isEmpty() ? STEPPING : new Status(seats, seats.list().get(0), null);
    }

    /** No seat may act, and the host steps the match: see {@link Stepping}. */
    public static Status stepping() {
        return STEPPING;
    }

    /** The match is over. */
    public static Status over(Outcome outcome) {
        return new Status(Seats.NONE, null, outcome);
    }

    /** The match is over with one winner, for a reason such as "reached 100". */
    public static Status won(Seat winner, String reason) {
        return over(Outcome.win(winner, reason));
    }

    /**
     * The match is over, and the seats with the best score win. If all are level they win together at the highest
     * possible score, lose together ({@link Outcome.Kind#FINISHED}) at the lowest, and otherwise draw.
     */
    public static <S, R extends RuleSet<S, ?, ?> & Scoring<S>> Status byScores(R rules, S state, String reason) {
        return over(Scores.of(rules, state, rules.seats()).outcome(rules.scoreRange(), reason));
    }

    /** Returns the seats that may act. */
    public Seats acting() {
        return acting;
    }

    /** Returns how the match ended, if it has. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }
}
