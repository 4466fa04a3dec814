package dev.cellwar.rules.durak.cards;

import dev.cellwar.rules.durak.Card;

/** Up to eight cards in the order in which they were put, with a byte for each. */
public record CardRow(long bits) {
    public static final CardRow EMPTY = new CardRow(0);

    /** Returns this row followed by the card of an index. */
    public CardRow with(int card) {
        return new CardRow(bits << Byte.SIZE | (card + 1));
    }

    /** Adds a card on a condition. A choice between two rows would have the JIT allocate them. */
    public CardRow withIf(boolean condition, int card) {
        long longer = with(card).bits;
        long chosen = condition ? longer : bits;
        return new CardRow(chosen);
    }

    public int size() {
        return Long.BYTES - (Long.numberOfLeadingZeros(bits) >>> 3);
    }

    public Card get(int position) {
        long upToIt = bits >>> (Byte.SIZE * (size() - 1 - position));
        return Cards.card((int) (upToIt & 0xFF) - 1);
    }

    public Card last() {
        return get(size() - 1);
    }
}
