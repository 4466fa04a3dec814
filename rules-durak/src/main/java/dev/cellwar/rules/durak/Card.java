package dev.cellwar.rules.durak;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One of the 36 cards, named by rank and suit as in {@code 9H} or {@code 14S}. Equal cards are the
 * same object. Cards sort by rank, then by suit.
 */
public final class Card implements Comparable<Card>, JsonForm<String> {
    private static final int JACK = 11;
    private static final int ACE = 14;
    private static final Pattern NAME = Pattern.compile("([6-9]|1[0-4]|[JQKA])([CDHS])");
    private static final Suit[] SUITS = Suit.values();
    private static final Card[] ALL =
            IntStream.range(0, Cards.COUNT).mapToObj(Card::new).toArray(Card[]::new);

    private final int index;

    private Card(int index) {
        this.index = index;
    }

    /** Returns the card of a rank from 6 to 14, the ace. */
    public static Card of(int rank, Suit suit) {
        if (rank < Cards.LOWEST_RANK || rank > ACE) {
            throw new BadInputException("ranks run from 6 to 14, not " + rank);
        }
        return ALL[Cards.index(rank, suit)];
    }

    /** Reads a name such as {@code 9H}, {@code 12s} or {@code QS}, or throws a {@link BadInputException}. */
    public static Card parse(String text) {
        Matcher name = NAME.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!name.matches()) {
            throw new BadInputException(BadInputException.quote(text)
                    + " is not a card; write a rank (6 to 14, J, Q, K or A) and a suit (C, D, H or S), as in 9H");
        }
        int face = "JQKA".indexOf(name.group(1));
        int rank = face < 0 ? Integer.parseInt(name.group(1)) : JACK + face;
        return of(rank, SUITS["CDHS".indexOf(name.group(2))]);
    }

    /** Reads names that are set apart by spaces or commas, such as {@code "7C 7D AS"}. */
    public static List<Card> parseAll(String text) {
        return Pattern.compile("[\\s,]+")
                .splitAsStream(text)
                .filter(name -> !name.isEmpty())
                .map(Card::parse)
                .toList();
    }

    /** Reads a card from its name in JSON. */
    public static Card fromJson(String name) {
        return parse(name);
    }

    /** Returns the 36 cards in order. */
    public static List<Card> all() {
        return List.of(ALL);
    }

    /** Returns the rank: 6 to 10, then 11 for the jack up to 14 for the ace. */
    public int rank() {
        return Cards.LOWEST_RANK + index / Cards.SUITS;
    }

    /** Returns the suit. */
    public Suit suit() {
        return SUITS[index % Cards.SUITS];
    }

    /** Returns whether this card may be put on an attacking one. */
    public boolean beats(Card attack, Suit trump) {
        return Cards.beating(attack.index, Cards.of(trump)).contains(this);
    }

    int index() {
        return index;
    }

    @Override
    public int compareTo(Card other) {
        return Integer.compare(index, other.index);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Card card && card.index == index;
    }

    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String jsonForm() {
        return toString();
    }

    @Override
    public String toString() {
        return Integer.toString(rank()) + suit().letter();
    }
}
