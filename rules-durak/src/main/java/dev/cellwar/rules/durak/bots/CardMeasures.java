package dev.cellwar.rules.durak.bots;

import dev.cellwar.rules.durak.cards.Cards;

/** Ways to size up cards, from which the networks' features are made. */
final class CardMeasures {
    static final int RANKS = Cards.COUNT / Cards.SUITS;
    /** A card's kind is its rank, and whether it is a trump. */
    static final int KINDS = 2 * RANKS;

    private static final long CLUBS = 0x111111111L;
    private static final long ODD_RANKS = 0x0F0F0F0F0L;
    private static final long SECOND_PAIRS = 0x0FF00FF00L;
    private static final long TEN_TO_KING = 0x0FFFF0000L;
    private static final long ACES = 0xF00000000L;

    private CardMeasures() {}

    static int kind(int card, Cards trumps) {
        return card / Cards.SUITS + RANKS * only(card).among(trumps).size();
    }

    static Cards only(int card) {
        return Cards.NONE.with(card);
    }

    static Cards suitOf(int card) {
        return new Cards(CLUBS << (card % Cards.SUITS));
    }

    /** Returns the cards of this one's suit that are higher. */
    static Cards above(int card) {
        return Cards.beating(card, Cards.NONE);
    }

    /** Returns the sum of the ranks, on a scale from 0 for a six to 1 for an ace. */
    static float height(Cards cards) {
        long bits = cards.bits();
        return (Long.bitCount(bits & ODD_RANKS)
                        + 2 * Long.bitCount(bits & SECOND_PAIRS)
                        + 4 * Long.bitCount(bits & TEN_TO_KING)
                        + 8 * Long.bitCount(bits & ACES))
                / 8f;
    }

    /** Returns how many cards repeat the rank of another. */
    static int repeats(Cards cards) {
        return cards.size() - new Cards(CLUBS).matchingRanks(cards).size();
    }

    /** Returns those cards that are above all of their suit in another hand. */
    static Cards topping(Cards cards, Cards other) {
        long lower = other.bits() >>> Cards.SUITS;
        for (int ranks = 1; ranks < RANKS - 1; ranks *= 2) {
            lower |= lower >>> (ranks * Cards.SUITS);
        }
        return cards.minus(new Cards(lower));
    }

    static int suits(Cards cards) {
        return topping(cards, cards).size();
    }
}
