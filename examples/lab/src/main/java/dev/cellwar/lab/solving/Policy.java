package dev.cellwar.lab.solving;

import java.util.Map;
import java.util.stream.Collectors;

/**
 * How every seat plays: the odds of its moves, given all that it knows.
 *
 * @param <M> a move
 * @param <V> a view
 */
@FunctionalInterface
public interface Policy<M, V> {
    /** Returns a weight for each legal move that may be played. They need not add up to 1, but some are positive. */
    Map<M, Double> weights(InformationSet<M, V> known);

    /** Returns the policy that plays all legal moves equally often. */
    static <M, V> Policy<M, V> uniform() {
        return known -> known.moves().stream().collect(Collectors.toMap(move -> move, move -> 1.0));
    }
}
