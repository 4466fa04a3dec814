package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Optional;

/**
 * The results of a match's finished deals.
 *
 * @param deals how many deals the match has in all: 1 unless it is a series
 * @param wins the deals won by each seat, in the order of seats
 * @param draws the deals drawn
 */
public record Score(int deals, List<Integer> wins, int draws) {
    /** Copies the list. */
    public Score {
        wins = List.copyOf(wins);
    }

    /** Returns the number of deals that a seat has won. */
    public int winsOf(Seat seat) {
        return wins.get(seat.index());
    }

    /** Returns the number of finished deals. */
    public int played() {
        return wins.get(0) + wins.get(1) + draws;
    }

    /** Returns the seat that has won more deals, unless they are level. */
    public Optional<Seat> ahead() {
        int lead = wins.get(0) - wins.get(1);
        return lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? Seat.FIRST : Seat.SECOND);
    }

    /** Adds a deal that the first seat won (1), drew (0) or lost (-1). */
    Score plus(int result) {
        return new Score(
                deals,
                List.of(wins.get(0) + Math.max(0, result), wins.get(1) + Math.max(0, -result)),
                result == 0 ? draws + 1 : draws);
    }
}
