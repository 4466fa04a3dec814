package dev.cellwar.rules.durak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;

/** Makes whole states that fit one view, by dealing its unseen cards at random. */
final class Guesses {
    private final DurakView view;
    private final long unseen;
    private final long attacks;
    private final long covers;
    /** The cards that each player is known to have held when the bout began. */
    private final long attackerHand;

    private final long defenderHand;

    Guesses(DurakView view) {
        this.view = view;
        this.unseen = Cards.of(view.unseen());
        boolean attacking = view.seat() == view.attacker();
        long attackerCards = Cards.of(attacking ? view.hand() : view.opponentKnown());
        long defenderCards = Cards.of(attacking ? view.opponentKnown() : view.hand());
        long attackRow = Row.EMPTY;
        long coverRow = Row.EMPTY;
        for (DurakView.Pair pair : view.table()) {
            attackRow = Row.add(attackRow, pair.attack().index());
            attackerCards |= pair.attack().bit();
            if (pair.defence().isPresent()) {
                coverRow = Row.add(coverRow, pair.defence().get().index());
                defenderCards |= pair.defence().get().bit();
            }
        }
        this.attacks = attackRow;
        this.covers = coverRow;
        this.attackerHand = attackerCards;
        this.defenderHand = defenderCards;
    }

    DurakState next(Chance random) {
        int left = view.deckSize();
        // The cards above the deck's true height stand for the unknown part of the other hand.
        Deck deck = Deck.shuffled(unseen, left > 0 ? view.trump().bit() : 0, random);
        long guessed = deck.drawn(deck.size(), left);
        Seat opponent = view.seat().other();
        // Later deals of a series would only add noise to a search, so a guessed deal stands alone.
        Bout bout = new Bout(
                new Deal(deck, view.trump(), view.score(), true),
                left,
                view.attacker(),
                attackerHand | (opponent == view.attacker() ? guessed : 0),
                defenderHand | (opponent == view.defender() ? guessed : 0),
                Cards.of(view.exposed()) | Cards.of(view.opponentKnown()),
                view.attackLimit(),
                view.boutsFinished());
        return DurakState.replay(bout, view.phase(), attacks, covers, view.movesMade());
    }
}
