package dev.cellwar.core;

import java.util.Optional;

/**
 * How a match ended.
 *
 * @param kind whether somebody won
 * @param winners empty unless the kind is {@link Kind#WIN}
 * @param reason a short phrase for people, such as "sank every ship"
 */
public record Outcome(Kind kind, Seats winners, String reason) {
    /** The ways in which a match can end. */
    public enum Kind {
        /** Somebody won. */
        WIN,
        /** The players ended level. */
        DRAW,
        /** The match ran to its end with nobody to win it: it has no seats, or they all lost. */
        FINISHED,
        /** A limit or a departure stopped the match before it was decided. */
        UNFINISHED
    }

    /** One seat won. */
    public static Outcome win(Seat winner, String reason) {
        return new Outcome(Kind.WIN, Seats.of(winner), reason);
    }

    /** The players ended level. */
    public static Outcome draw(String reason) {
        return new Outcome(Kind.DRAW, Seats.NONE, reason);
    }

    /** The match ran to its end with nobody to win it. */
    public static Outcome finished(String reason) {
        return new Outcome(Kind.FINISHED, Seats.NONE, reason);
    }

    /** The match was stopped before it was decided. */
    public static Outcome unfinished(String reason) {
        return new Outcome(Kind.UNFINISHED, Seats.NONE, reason);
    }

    /** Returns the winner, if there is exactly one. */
    public Optional<Seat> winner() {
        return winners.size() == 1 ? Optional.of(winners.list().get(0)) : Optional.empty();
    }

    /** Returns a phrase such as "player 2 wins: sank every ship". */
    @Override
    public String toString() {
        return switch (kind) {
            case WIN ->
                winner().map(seat -> "player " + seat + " wins: ").orElse("players " + winners + " win: ") + reason;
            case DRAW -> "a draw: " + reason;
            case FINISHED -> "finished: " + reason;
            case UNFINISHED -> "unfinished: " + reason;
        };
    }
}
