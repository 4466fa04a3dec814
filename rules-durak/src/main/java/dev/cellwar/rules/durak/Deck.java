package dev.cellwar.rules.durak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.json.JsonForm;
import java.util.List;
import java.util.stream.IntStream;

/** The order of a deck, which never changes. A {@link Bout} knows how many of its cards are left. */
final class Deck implements JsonForm<List<Card>> {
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
    static Deck of(List<Card> order) {
        long[] cards = new long[order.size() + 1];
        for (int i = 0; i < order.size(); i++) {
            cards[order.size() - i] = order.get(i).bit();
        }
        return new Deck(cards);
    }

    /** Shuffles a set of cards onto the face-up card, which is a set of one or of none. */
    static Deck shuffled(long faceDown, long faceUp, Chance chance) {
        long[] cards = new long[1 + Cards.count(faceDown | faceUp)];
        int first = Cards.count(faceUp) + 1;
        cards[first - 1] = faceUp;
        long rest = faceDown;
        for (int i = 0; rest != 0; i++, rest = Cards.withoutLowest(rest)) {
            int place = first + chance.below(i + 1);
            cards[first + i] = cards[place];
            cards[place] = Long.lowestOneBit(rest);
        }
        return new Deck(cards);
    }

    int size() {
        return bottoms.length - 1;
    }

    /** Returns the set of the cards that remain when this many are left. */
    long bottom(int left) {
        return bottoms[left];
    }

    /** Returns the set of the cards that are drawn while the deck shrinks from one size to another. */
    long drawn(int from, int to) {
        return bottoms[from] ^ bottoms[to];
    }

    /** Returns the card that is on top when this many are left. */
    Card top(int left) {
        return Card.at(Cards.lowest(drawn(left, left - 1)));
    }

    /** Lists the cards that remain when this many are left, from the top down. */
    List<Card> order(int left) {
        return IntStream.range(0, left).mapToObj(depth -> top(left - depth)).toList();
    }

    @Override
    public List<Card> jsonForm() {
        return order(size());
    }
}
