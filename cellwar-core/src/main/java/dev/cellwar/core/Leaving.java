package dev.cellwar.core;

/**
 * A rule set that says what leaving does. Without it, leaving ends the match: with two seats the
 * other wins, and otherwise it is unfinished.
 *
 * @param <S> the state
 */
public interface Leaving<S> {
    /** Returns the state after a seat has left, on turn or not. The seat must never act again. */
    S leave(S state, Seat seat, Departure departure, Context context);

    /** Returns whether a seat that leaves in its own turn first has that turn rolled back. */
    default boolean rollsBackLeaversTurn() {
        return false;
    }
}
