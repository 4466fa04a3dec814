package dev.cellwar.lab;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is counted of one game.
 *
 * @param seating for each seat, its player's place at the table
 * @param outcome empty if the limit of moves stopped it
 * @param scores by seat; none without an outcome
 */
record GameResult(
        long number,
        List<Integer> seating,
        int moves,
        Optional<Outcome> outcome,
        Seats forfeited,
        List<Double> scores,
        Map<String, Double> measures) {
    /** Returns 2 if one seat did better than another, 1 if as well, and otherwise 0. A forfeit is worse than any score. */
    int halfPoints(int seat, int other) {
        int order = Boolean.compare(forfeited.contains(Seat.of(other + 1)), forfeited.contains(Seat.of(seat + 1)));
        if (order == 0 && !scores.isEmpty()) {
            order = Double.compare(scores.get(seat), scores.get(other));
        }
        return 1 + Integer.signum(order);
    }
}
