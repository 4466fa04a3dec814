package dev.cellwar.core;

/**
 * A rule set with secrets that can guess them, which is what search needs.
 *
 * @param <S> the state
 * @param <V> a view
 */
public interface Resampling<S, V> {
    /** Builds a random state that fits the view of a seat that may act, and gives it the same moves. */
    S resample(V view, Seat seat, Chance random);
}
