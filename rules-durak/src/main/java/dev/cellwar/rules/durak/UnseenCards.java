package dev.cellwar.rules.durak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;

/** The secrets: the order of the face-down deck, and which unexposed cards are in the other hand. */
final class UnseenCards implements Secrets<DurakState> {
    @Override
    public DurakState disguise(DurakState state, Seat viewer, Chance random) {
        Bout bout = state.bout();
        if (bout.deckSize() == 0) {
            return state;
        }
        long faceUp = bout.deal().trump().bit();
        long hidden = state.hand(viewer.other()) & ~bout.exposed();
        Deck deck = Deck.shuffled((hidden | bout.deck()) & ~faceUp, faceUp, random);
        long swapped = (bout.hand(viewer.other()) & ~hidden) | deck.drawn(deck.size(), bout.deckSize());
        Bout other = new Bout(
                bout.deal().with(deck),
                bout.deckSize(),
                bout.attacker(),
                viewer == bout.attacker() ? bout.attackerHand() : swapped,
                viewer == bout.defender() ? bout.defenderHand() : swapped,
                bout.exposed(),
                bout.limit(),
                bout.finished());
        return DurakState.replay(other, state.phase(), state.attacks(), state.covers(), state.moves());
    }
}
