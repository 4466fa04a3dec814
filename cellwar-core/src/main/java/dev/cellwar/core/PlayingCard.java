package dev.cellwar.core;

import dev.cellwar.core.json.JsonForm;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A card of the standard deck. In text and JSON it is its rank and its suit's letter, such as {@code 10H} or {@code QS}.
 *
 * @param rank from 2 to {@link #ACE}
 */
public record PlayingCard(int rank, Suit suit) implements JsonForm<String> {
    /** The rank of a jack. */
    public static final int JACK = 11;

    /** The rank of a queen. */
    public static final int QUEEN = 12;

    /** The rank of a king. */
    public static final int KING = 13;

    /** The rank of an ace, which is the highest. */
    public static final int ACE = 14;

    /** The four suits. */
    public enum Suit {
        CLUBS,
        DIAMONDS,
        HEARTS,
        SPADES
    }

    /** The 52 cards, by suit and then by rank. */
    public static final List<PlayingCard> DECK = Stream.of(Suit.values())
            .flatMap(suit -> IntStream.rangeClosed(2, ACE).mapToObj(rank -> new PlayingCard(rank, suit)))
            .toList();

    /** Checks the rank. */
    public PlayingCard {
        BadInputException.requireRange("a card's rank", rank, 2, ACE);
    }

    /** Returns the cards that a text such as "JS QS KS" names. */
    public static List<PlayingCard> listOf(String cards) {
        return Stream.of(cards.strip().split("\\s+", -1))
                .map(PlayingCard::fromJson)
                .toList();
    }

    /** Reads a card from its text, in either case. */
    public static PlayingCard fromJson(String text) {
        String name = text.strip().toUpperCase(Locale.ROOT);
        return DECK.stream()
                .filter(card -> card.toString().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException(BadInputException.quote(text) + " is not a card, such as 10H or QS"));
    }

    @Override
    public String jsonForm() {
        return toString();
    }

    @Override
    public String toString() {
        return (rank < JACK ? Integer.toString(rank) : String.valueOf("JQKA".charAt(rank - JACK)))
                + suit.name().charAt(0);
    }
}
