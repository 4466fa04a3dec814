package dev.cellwar.lab.solving;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.List;
import java.util.Optional;

/**
 * All that a seat has seen, heard and done when it is to move.
 *
 * @param seat who is to move
 * @param moves its legal moves
 * @param past each change that it noticed, from the set-up to now
 * @param <M> a move
 * @param <V> a view
 */
public record InformationSet<M, V>(Seat seat, List<M> moves, List<Moment<M, V>> past) {
    /**
     * One change to the match, as a seat noticed it.
     *
     * @param move the move, if it was this seat's own
     * @param heard the facts that it was told
     * @param view what it saw afterwards
     * @param acting who could then act
     * @param round the round then
     */
    public record Moment<M, V>(Optional<M> move, List<Record> heard, V view, Seats acting, int round) {}

    /** Returns what the seat sees now. */
    public V view() {
        return past.get(past.size() - 1).view();
    }
}
