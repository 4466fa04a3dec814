package dev.cellwar.core;

import java.util.List;

/**
 * One line of a match's log. A log begins with {@link Started}, and with the options it is the whole
 * match. Draws are secret until the match is over.
 *
 * @param <M> a move
 */
public sealed interface Entry<M> {
    /** Returns what chance gave the rules, in order. */
    List<Integer> draws();

    /** The match was set up. */
    record Started<M>(List<Integer> draws) implements Entry<M> {}

    /** A seat made a move. */
    record Played<M>(Seat seat, M move, List<Integer> draws) implements Entry<M> {}

    /** The host stepped the match. */
    record Stepped<M>(List<Integer> draws) implements Entry<M> {}

    /**
     * A seat left; {@code turnUndone} says whether moves of its turn were rolled back first. For a seat
     * that had left already, it holds the draws that its departure needs after the rollback that follows.
     */
    record Left<M>(Seat seat, Departure departure, boolean turnUndone, List<Integer> draws) implements Entry<M> {}

    /** The host went back to when the log had {@code length} entries. */
    record RolledBack<M>(int length) implements Entry<M> {
        @Override
        public List<Integer> draws() {
            return List.of();
        }
    }
}
