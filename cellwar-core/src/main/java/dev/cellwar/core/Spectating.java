package dev.cellwar.core;

/**
 * A rule set with secrets that can be watched. One without secrets can be watched as it is.
 *
 * @param <S> the state
 * @param <V> a view
 */
public interface Spectating<S, V> {
    /** Builds a view that holds only what every seat knows. */
    V spectate(S state);
}
