package dev.cellwar.core;

/**
 * A rule set that moves on by itself while no seat may act.
 *
 * @param <S> the state
 */
public interface Stepping<S> {
    /** Returns the state after one step from a state whose status is {@link Status#stepping()}. */
    S step(S state, Context context);
}
