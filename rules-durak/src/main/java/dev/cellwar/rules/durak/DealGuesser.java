package dev.cellwar.rules.durak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.bots.Guesser;
import dev.cellwar.rules.durak.cards.CardRow;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.Deck;

/** Makes whole states that fit one view, by dealing its unseen cards at random. */
final class DealGuesser implements Guesser {
    private final DurakView view;
    private final Cards unseen;
    private final LeadClue lead;
    private final CardRow attacks;
    private final CardRow covers;
    /** The cards that each player is known to have held when the bout began. */
    private final Cards attackerHand;

    private final Cards defenderHand;

    DealGuesser(DurakView view, DurakOptions options) {
        this.view = view;
        this.unseen = Cards.of(view.unseen());
        this.lead = LeadClue.of(view, options, unseen);
        boolean attacking = view.seat() == view.attacker();
        Cards attackerCards = Cards.of(attacking ? view.hand() : view.opponentKnown());
        Cards defenderCards = Cards.of(attacking ? view.opponentKnown() : view.hand());
        CardRow attackRow = CardRow.EMPTY;
        CardRow coverRow = CardRow.EMPTY;
        for (DurakView.Pair pair : view.table()) {
            attackRow = attackRow.with(pair.attack().index());
            attackerCards = attackerCards.with(pair.attack().index());
            if (pair.defence().isPresent()) {
                coverRow = coverRow.with(pair.defence().get().index());
                defenderCards = defenderCards.with(pair.defence().get().index());
            }
        }
        this.attacks = attackRow;
        this.covers = coverRow;
        this.attackerHand = attackerCards;
        this.defenderHand = defenderCards;
    }

    @Override
    public DurakState next(Chance random) {
        int left = view.deckSize();
        Deck deck;
        Cards guessed;
        do {
            // The cards above the deck's true height stand for the unknown part of the other hand.
            deck = Deck.shuffled(unseen, faceUp(), random);
            guessed = deck.drawn(deck.size(), left);
        } while (!allows(guessed));
        return DurakState.replay(bout(deck, guessed), view.phase(), attacks, covers, view.movesMade());
    }

    @Override
    public boolean allows(Cards hidden) {
        return lead.fits(hidden);
    }

    @Override
    public DurakState opening(Cards hidden, Chance random) {
        return DurakState.opening(bout(Deck.shuffled(unseen.minus(hidden), faceUp(), random), hidden), 0);
    }

    private Cards faceUp() {
        return Cards.of(view.trump()).onlyIf(view.deckSize() > 0);
    }

    private Bout bout(Deck deck, Cards guessed) {
        Seat opponent = view.seat().other();
        // Later deals of a series would only add noise to a search, so a guessed deal stands alone.
        return new Bout(
                new Deal(deck, view.trump(), view.score(), true),
                view.deckSize(),
                view.attacker(),
                attackerHand.plus(guessed.onlyIf(opponent == view.attacker())),
                defenderHand.plus(guessed.onlyIf(opponent == view.defender())),
                Cards.of(view.exposed()).plus(Cards.of(view.opponentKnown())),
                view.attackLimit(),
                view.boutsFinished());
    }
}
