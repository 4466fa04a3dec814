package dev.cellwar.rules.durak;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.List;
import java.util.stream.Stream;

/**
 * The start of a bout, to play on from. Every card that it leaves out has been discarded.
 *
 * @param first the first seat's hand
 * @param second the second seat's hand
 * @param deck the deck from the top down, which may be empty
 * @param trump the card that was turned up: the deck's last, or with an empty deck any of the suit
 * @param attacker who leads
 */
public record Position(List<Card> first, List<Card> second, List<Card> deck, Card trump, Seat attacker) {
    /** Throws a {@link BadInputException} for a position that cannot be played. */
    public Position {
        first = List.copyOf(first);
        second = List.copyOf(second);
        deck = List.copyOf(deck);
        Cards.requireDistinct(
                Stream.of(first, second, deck).flatMap(List::stream).toList());
        if (first.isEmpty() || second.isEmpty()) {
            throw new BadInputException("each hand needs at least one card");
        }
        if (!deck.isEmpty() && !deck.get(deck.size() - 1).equals(trump)) {
            throw new BadInputException(
                    "the trump is the last card of the deck, " + deck.get(deck.size() - 1) + ", not " + trump);
        }
        if (attacker.number() > 2) {
            throw new BadInputException("the attacker is player 1 or 2, not " + attacker);
        }
    }

    /** Returns a position with an empty deck in which the first seat leads, from names such as "7C 7D". */
    public static Position endgame(String first, String second, String trump) {
        return new Position(Card.parseAll(first), Card.parseAll(second), List.of(), Card.parse(trump), Seat.FIRST);
    }
}
