package dev.cellwar.rules.durak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.Deck;

/** The secrets: the order of the face-down deck, and which unexposed cards are in the other hand. */
final class HiddenCards implements Secrets<DurakState> {
    @Override
    public DurakState disguise(DurakState state, Seat viewer, Chance random) {
        Bout bout = state.bout();
        if (bout.deckSize() == 0) {
            return state;
        }
        Cards faceUp = Cards.of(bout.deal().trump());
        Cards hidden = state.hand(viewer.other()).minus(bout.exposedCards());
        Deck deck = Deck.shuffled(hidden.plus(bout.deck()).minus(faceUp), faceUp, random);
        Cards swapped = bout.hand(viewer.other()).minus(hidden).plus(deck.drawn(deck.size(), bout.deckSize()));
        Bout other = new Bout(
                bout.deal().with(deck),
                bout.deckSize(),
                bout.attacker(),
                viewer == bout.attacker() ? bout.attackerCards() : swapped,
                viewer == bout.defender() ? bout.defenderCards() : swapped,
                bout.exposedCards(),
                bout.limit(),
                bout.finished());
        return DurakState.replay(other, state.phase(), state.attackRow(), state.coverRow(), state.moves());
    }
}
