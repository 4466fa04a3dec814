package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.Phase;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.MoveSet;

/** A deal with every card in place, as a search plays it. Moves are the numbers of a {@link MoveSet}. */
public interface SearchState {
    /** Returns the state after a legal move. */
    SearchState after(int move, boolean throwInAfterTake);

    MoveSet legalMoves();

    Phase phase();

    Seat mover();

    Cards hand(Seat seat);

    Cards tableCards();

    Cards trumps();

    /** Returns the card that was turned up, even once it has been drawn. */
    Card trump();

    /** Returns the cards that both players have seen picked up. */
    Cards exposed();

    Cards deck();

    int deckSize();

    boolean isOver();

    /** Returns 1, 0 or -1 as a seat has won, drawn or lost a deal that was played to its end. */
    int result(Seat seat);
}
