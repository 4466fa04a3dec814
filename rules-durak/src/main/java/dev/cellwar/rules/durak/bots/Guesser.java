package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.Chance;

/** Deals the cards that one view does not show. */
@FunctionalInterface
public interface Guesser {
    /** Returns a random state that fits the view. */
    SearchState next(Chance random);
}
