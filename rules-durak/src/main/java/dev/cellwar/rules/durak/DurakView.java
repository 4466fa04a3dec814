package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.List;
import java.util.Optional;

/**
 * What one seat knows. Hands and discards are sorted by rank, then by suit.
 *
 * @param seat whose view this is
 * @param hand its cards; for a spectator, only the exposed ones
 * @param playable those that it may put now; none while it waits
 * @param exposed those that the opponent knows of
 * @param opponentHandSize how many cards the opponent holds
 * @param opponentKnown those that it was seen to pick up, and the trump card if it drew that
 * @param table the bout's pairs, in the order in which they were put
 * @param trump the card that was turned up, even once it has been drawn
 * @param deckSize the cards left to draw, the trump card among them
 * @param discards the cards that are out of the deal
 * @param attacker who attacks in this bout
 * @param phase what the bout is waiting for
 * @param attackLimit the most attacking cards that this bout may have
 * @param boutsFinished the bouts of this deal that have ended
 * @param movesMade the moves of this deal, by both seats
 * @param score the finished deals
 * @param revealed the secrets, present only in {@link dev.cellwar.core.Match#reveal}
 */
public record DurakView(
        Seat seat,
        List<Card> hand,
        List<Card> playable,
        List<Card> exposed,
        int opponentHandSize,
        List<Card> opponentKnown,
        List<Pair> table,
        Card trump,
        int deckSize,
        List<Card> discards,
        Seat attacker,
        Phase phase,
        int attackLimit,
        int boutsFinished,
        int movesMade,
        Score score,
        Optional<Revealed> revealed) {

    /** An attacking card and the card that beat it, if one has. */
    public record Pair(Card attack, Optional<Card> defence) {}

    /** The opponent's whole hand, and the deck from the top down. */
    public record Revealed(List<Card> opponentHand, List<Card> deck) {}

    /** Returns who defends in this bout. */
    public Seat defender() {
        return attacker.other();
    }

    /** Returns how many cards the seat holds, which a spectator knows too. */
    public int handSize() {
        int onTable = table.stream()
                .mapToInt(pair -> pair.defence().isPresent() ? 2 : 1)
                .sum();
        return Cards.ALL.size() - opponentHandSize - onTable - deckSize - discards.size();
    }

    /** Returns the cards whose place this seat has not seen: each is in the deck or in the other hand. */
    public List<Card> unseen() {
        Cards seen = Cards.of(hand)
                .plus(Cards.of(opponentKnown))
                .plus(Cards.of(discards))
                .plus(Cards.of(trump));
        for (Pair pair : table) {
            seen = seen.plus(Cards.of(pair.attack()))
                    .plus(pair.defence().map(Cards::of).orElse(Cards.NONE));
        }
        return Cards.ALL.minus(seen).list();
    }
}
