package dev.cellwar.rules.durak;

import dev.cellwar.core.BadInputException;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Sets of cards. The rules hold a set as a {@code long} with one bit per card's index, four bits to
 * a rank; an instance shows such a set as a sorted list.
 */
final class Cards extends AbstractList<Card> {
    static final long ALL = (1L << Card.COUNT) - 1;

    private static final long CLUBS = 0x111111111L;
    private static final long SIXES = 0xF;
    private static final int BRANCHLESS_STEPS = 5;

    private final long set;

    private Cards(long set) {
        this.set = set;
    }

    static List<Card> list(long set) {
        return new Cards(set);
    }

    static long of(List<Card> cards) {
        if (cards instanceof Cards sorted) {
            return sorted.set;
        }
        long set = 0;
        for (Card card : cards) {
            set |= card.bit();
        }
        return set;
    }

    static void requireDistinct(List<Card> cards) {
        long seen = 0;
        for (Card card : cards) {
            if ((seen & card.bit()) != 0) {
                throw new BadInputException(card + " is given twice");
            }
            seen |= card.bit();
        }
    }

    /** Returns names such as "7C 7D 14S". */
    static String names(List<Card> cards) {
        return cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }

    static int count(long set) {
        return Long.bitCount(set);
    }

    /** Returns the index of the lowest card, or 64 if there is none. */
    static int lowest(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    static long withoutLowest(long set) {
        return set & (set - 1);
    }

    /** Returns the index of the card that has n others of the set below it. */
    static int nth(long set, int n) {
        // In random play n is small and unpredictable, so the first steps take no branch.
        long rest = set;
        for (int i = 0; i < BRANCHLESS_STEPS; i++) {
            rest &= rest - ((i - n) >>> 31);
        }
        for (int i = n; i > BRANCHLESS_STEPS; i--) {
            rest = withoutLowest(rest);
        }
        return lowest(rest);
    }

    /** Returns the nine cards of a card's suit. */
    static long suitOf(int card) {
        return CLUBS << (card & (Card.SUITS - 1));
    }

    /** Returns every card that shares its rank with one of the set. */
    static long ranksOf(long set) {
        long folded = set | set >>> 2;
        return ((folded | folded >>> 1) & CLUBS) * SIXES;
    }

    /** Returns every card that beats this one: the higher ones of its suit, and the trumps if it is none. */
    static long beating(int card, long trumps) {
        long suit = suitOf(card);
        return (suit & (-2L << card)) | (trumps & ~suit);
    }

    @Override
    public Card get(int index) {
        return Card.at(nth(set, Objects.checkIndex(index, size())));
    }

    @Override
    public int size() {
        return count(set);
    }
}
