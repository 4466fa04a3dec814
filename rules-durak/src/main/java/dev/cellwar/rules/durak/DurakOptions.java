package dev.cellwar.rules.durak;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Help;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.List;
import java.util.Optional;

/**
 * House rules, the series and where play starts. Begin with {@link #DEFAULT} and change what differs.
 *
 * @param throwInAfterTake whether the attacker may add cards after a take; if not, a take ends the bout
 * @param firstBoutLimit the most attacking cards in each deal's first bout
 * @param series whether the match is several deals, won by whoever wins more of them
 * @param deals the length of a series
 * @param winnerLeads whether in a series a deal's winner leads the next
 * @param deck the first deal's 36 cards from the top down, or none to shuffle
 * @param position where the first deal starts, in place of dealing
 */
public record DurakOptions(
        @Help("The attacker may add cards after a take; if false, a take ends the bout")
        boolean throwInAfterTake,

        @Help("The most attacking cards in a deal's first bout, 1 to 6")
        int firstBoutLimit,

        @Help("Play several deals; whoever wins more of them wins the match")
        boolean series,

        @Help("The number of deals in a series, 1 to 1000") int deals,

        @Help("In a series, a deal's winner leads the next") boolean winnerLeads,

        @Help("All 36 cards from the top: six to player 1, six to player 2, the trump last; none shuffles")
        List<Card> deck,

        @Help("Where to start, as JSON with the keys first, second, deck, trump and attacker")
        Optional<Position> position) {

    private static final int USUAL_DEALS = 10;
    private static final int MOST_DEALS = 1000;

    /** One shuffled deal, with throwing in after a take and six attacks in every bout. */
    public static final DurakOptions DEFAULT =
            new DurakOptions(true, Bout.MOST_ATTACKS, false, USUAL_DEALS, false, List.of(), Optional.empty());

    /** Throws a {@link BadInputException} for values that are out of range or do not go together. */
    public DurakOptions {
        deck = List.copyOf(deck);
        BadInputException.requireRange("first_bout_limit", firstBoutLimit, 1, Bout.MOST_ATTACKS);
        BadInputException.requireRange("deals", deals, 1, MOST_DEALS);
        if (!series && (winnerLeads || deals != USUAL_DEALS)) {
            throw new BadInputException((winnerLeads ? "winner_leads" : "deals") + " needs series=true");
        }
        if (!deck.isEmpty()) {
            requireWhole(deck);
            if (position.isPresent()) {
                throw new BadInputException("give a deck or a position, not both");
            }
        }
    }

    private static void requireWhole(List<Card> deck) {
        try {
            Cards.requireDistinct(deck);
        } catch (BadInputException e) {
            throw e.at("deck");
        }
        if (deck.size() < Cards.COUNT) {
            throw new BadInputException("deck needs all 36 cards, but lacks "
                    + Cards.names(Cards.ALL.minus(Cards.of(deck)).list()));
        }
    }

    /** Allows or forbids adding cards after a take. */
    public DurakOptions withThrowInAfterTake(boolean allowed) {
        return new DurakOptions(allowed, firstBoutLimit, series, deals, winnerLeads, deck, position);
    }

    /** Sets the most attacking cards in each deal's first bout, from 1 to 6. */
    public DurakOptions withFirstBoutLimit(int limit) {
        return new DurakOptions(throwInAfterTake, limit, series, deals, winnerLeads, deck, position);
    }

    /** Makes the match a series of 10 deals. */
    public DurakOptions withSeries() {
        return withSeries(USUAL_DEALS);
    }

    /** Makes the match a series of 1 to 1,000 deals. */
    public DurakOptions withSeries(int length) {
        return new DurakOptions(throwInAfterTake, firstBoutLimit, true, length, winnerLeads, deck, position);
    }

    /** Sets whether a deal's winner leads the next. The match must already be a series. */
    public DurakOptions withWinnerLeads(boolean leads) {
        return new DurakOptions(throwInAfterTake, firstBoutLimit, series, deals, leads, deck, position);
    }

    /** Deals the first deal from these 36 cards: six to each seat in order, with the last as the trump. */
    public DurakOptions withDeck(List<Card> order) {
        return new DurakOptions(throwInAfterTake, firstBoutLimit, series, deals, winnerLeads, order, position);
    }

    /** Starts the first deal from a position. */
    public DurakOptions withPosition(Position start) {
        return new DurakOptions(throwInAfterTake, firstBoutLimit, series, deals, winnerLeads, deck, Optional.of(start));
    }
}
