package dev.cellwar.rules.durak.cards;

import dev.cellwar.core.Chance;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.rules.durak.Card;
import java.util.List;
import java.util.stream.IntStream;

/** The order of a deck, which never changes. A bout knows how many of its cards are left. */
public final class Deck implements JsonForm<List<Card>> {
    /** Element n is the set of the bottom n cards, so that drawing several needs no loop. */
    private final long[] bottoms;

    /** Takes over an array that holds the empty set and then each card as a set, from the bottom up. */
    private Deck(long[] cards) {
        for (int i = 1; i < cards.length; i++) {
            cards[i] |= cards[i - 1];
        }
        bottoms = cards;
    }

    /** Stacks cards that are listed from the top down. */
    public static Deck of(List<Card> order) {
        long[] cards = new long[order.size() + 1];
        for (int i = 0; i < order.size(); i++) {
            cards[order.size() - i] = Cards.of(order.get(i)).bits();
        }
        return new Deck(cards);
    }

    /** Shuffles a set of cards onto the face-up card, which is a set of one or of none. */
    public static Deck shuffled(Cards faceDown, Cards faceUp, Chance chance) {
        long[] cards = new long[1 + faceDown.plus(faceUp).size()];
        int first = faceUp.size() + 1;
        cards[first - 1] = faceUp.bits();
        long rest = faceDown.bits();
        for (int i = 0; rest != 0; i++, rest &= rest - 1) {
            int place = first + chance.below(i + 1);
            cards[first + i] = cards[place];
            cards[place] = Long.lowestOneBit(rest);
        }
        return new Deck(cards);
    }

    public int size() {
        return bottoms.length - 1;
    }

    /** Returns the cards that remain when this many are left. */
    public Cards bottom(int left) {
        return new Cards(bottoms[left]);
    }

    /** Returns the cards that are drawn while the deck shrinks from one size to another. */
    public Cards drawn(int from, int to) {
        return new Cards(bottoms[from] ^ bottoms[to]);
    }

    /** Returns the card that is on top when this many are left. */
    public Card top(int left) {
        return Cards.card(drawn(left, left - 1).lowest());
    }

    /** Lists the cards that remain when this many are left, from the top down. */
    public List<Card> order(int left) {
        return IntStream.range(0, left).mapToObj(depth -> top(left - depth)).toList();
    }

    @Override
    public List<Card> jsonForm() {
        return order(size());
    }
}
