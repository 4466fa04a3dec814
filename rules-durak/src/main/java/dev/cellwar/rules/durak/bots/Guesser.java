package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.durak.cards.Cards;

/** Deals the cards that one view does not show. */
public interface Guesser {
    /** Returns a random state that fits the view. */
    SearchState next(Chance random);

    /** Returns whether the rules allow these to be the unseen cards of the other hand. */
    boolean allows(Cards hidden);

    /** Returns the start of the view's bout, with these unseen cards in the other hand and the rest in the deck. */
    SearchState opening(Cards hidden, Chance random);
}
