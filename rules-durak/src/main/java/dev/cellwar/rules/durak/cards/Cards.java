package dev.cellwar.rules.durak.cards;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.Suit;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A set of cards: one bit for each card's index, four bits to a rank. States store the bits and wrap
 * them on access, which costs nothing once compiled.
 */
public record Cards(long bits) {
    public static final int COUNT = 36;
    public static final int SUITS = 4;
    public static final int LOWEST_RANK = 6;

    public static final Cards NONE = new Cards(0);
    public static final Cards ALL = new Cards((1L << COUNT) - 1);

    private static final long CLUBS = 0x111111111L;
    private static final long SIXES = 0xF;
    private static final int BRANCHLESS_STEPS = 5;
    private static final List<Card> BY_INDEX = Card.all();

    /** Returns a card's place among the 36, which are in order of rank and then of suit. */
    public static int index(int rank, Suit suit) {
        return (rank - LOWEST_RANK) * SUITS + suit.ordinal();
    }

    static Card card(int index) {
        return BY_INDEX.get(index);
    }

    public static Cards of(Card card) {
        return NONE.with(index(card.rank(), card.suit()));
    }

    public static Cards of(List<Card> cards) {
        if (cards instanceof SortedList sorted) {
            return new Cards(sorted.bits);
        }
        long bits = 0;
        for (Card card : cards) {
            bits |= of(card).bits;
        }
        return new Cards(bits);
    }

    /** Returns the nine cards of a suit. */
    public static Cards of(Suit suit) {
        return new Cards(CLUBS << suit.ordinal());
    }

    /** Returns every card that beats this one: the higher ones of its suit, and the trumps if it is none. */
    public static Cards beating(int card, Cards trumps) {
        long suit = CLUBS << (card & (SUITS - 1));
        long higher = -2L << card;
        return new Cards((suit & higher) | (trumps.bits & ~suit));
    }

    public static void requireDistinct(List<Card> cards) {
        Cards seen = NONE;
        for (Card card : cards) {
            if (seen.contains(card)) {
                throw new BadInputException(card + " is given twice");
            }
            seen = seen.plus(of(card));
        }
    }

    /** Returns names such as "7C 7D 14S". */
    public static String names(List<Card> cards) {
        return cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }

    public Cards with(int card) {
        return new Cards(bits | 1L << card);
    }

    public Cards plus(Cards other) {
        return new Cards(bits | other.bits);
    }

    public Cards minus(Cards other) {
        return new Cards(bits & ~other.bits);
    }

    /** Returns those of these cards that are also in the other set. */
    public Cards among(Cards other) {
        return new Cards(bits & other.bits);
    }

    /** Returns those of these cards that share their rank with one of the others. */
    public Cards matchingRanks(Cards other) {
        long folded = other.bits | other.bits >>> 2;
        return new Cards(bits & (((folded | folded >>> 1) & CLUBS) * SIXES));
    }

    /** Returns these cards or none. A choice between two sets would have the JIT allocate them. */
    public Cards onlyIf(boolean condition) {
        long kept = condition ? bits : 0;
        return new Cards(kept);
    }

    public boolean contains(Card card) {
        return !among(of(card)).isEmpty();
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    public int size() {
        return Long.bitCount(bits);
    }

    /** Returns the index of the lowest card, or a number above every index if there is none. */
    public int lowest() {
        return Long.numberOfTrailingZeros(bits);
    }

    /** Returns the index of the card that has n others of the set below it. */
    public int nth(int n) {
        return nthBit(bits, n);
    }

    /** Returns the cards in order. */
    public List<Card> list() {
        return new SortedList(bits);
    }

    static int nthBit(long bits, int n) {
        // In random play n is small and unpredictable, so the first steps take no branch.
        long rest = bits;
        for (int i = 0; i < BRANCHLESS_STEPS; i++) {
            rest &= rest - ((i - n) >>> 31);
        }
        for (int i = n; i > BRANCHLESS_STEPS; i--) {
            rest &= rest - 1;
        }
        return Long.numberOfTrailingZeros(rest);
    }

    private static final class SortedList extends AbstractList<Card> {
        private final long bits;

        SortedList(long bits) {
            this.bits = bits;
        }

        @Override
        public Card get(int index) {
            return card(nthBit(bits, Objects.checkIndex(index, size())));
        }

        @Override
        public int size() {
            return Long.bitCount(bits);
        }
    }
}
