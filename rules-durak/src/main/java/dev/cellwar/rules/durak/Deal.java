package dev.cellwar.rules.durak;

import dev.cellwar.core.Outcome;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.Deck;
import org.jspecify.annotations.Nullable;

/**
 * What stays the same from one shuffle to the next.
 *
 * @param trumps the bits of {@link #trumpCards}
 * @param standsAlone whether this deal's result is the match's, whatever the score
 * @param outcome how the match ended, once it has
 */
record Deal(
        Deck deck,
        Card trump,
        long trumps,
        Score score,
        boolean standsAlone,
        @Nullable Outcome outcome) {

    Deal(Deck deck, Card trump, Score score, boolean standsAlone) {
        this(deck, trump, Cards.of(trump.suit()).bits(), score, standsAlone, null);
    }

    Cards trumpCards() {
        return new Cards(trumps);
    }

    Deal with(Deck other) {
        return new Deal(other, trump, trumps, score, standsAlone, outcome);
    }

    Deal ended(Score last, Outcome result) {
        return new Deal(deck, trump, trumps, last, standsAlone, result);
    }
}
