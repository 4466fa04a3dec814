package dev.cellwar.rules.durak;

/** The four suits, in the order in which cards of one rank are sorted. */
public enum Suit {
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES;

    /** Returns the letter that ends a card's name: C, D, H or S. */
    public char letter() {
        return name().charAt(0);
    }
}
