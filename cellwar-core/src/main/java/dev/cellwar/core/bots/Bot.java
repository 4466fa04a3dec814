package dev.cellwar.core.bots;

import dev.cellwar.core.Observation;

/**
 * A player that is a program. It belongs to one thread at a time. A host may make a new one at any
 * move, so a bot may remember earlier observations but must cope without them.
 *
 * @param <M> a move
 * @param <V> a view
 */
@FunctionalInterface
public interface Bot<M, V> {
    /** Returns a legal move for a seat that may act. */
    M choose(Observation<M, V> observation);
}
