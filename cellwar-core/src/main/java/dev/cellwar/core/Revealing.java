package dev.cellwar.core;

/**
 * A rule set that can show a state with nothing hidden, for replays.
 *
 * @param <S> the state
 * @param <V> a view
 */
public interface Revealing<S, V> {
    /** Builds a view that holds every secret. */
    V reveal(S state);
}
