package dev.cellwar.rules.durak;

import dev.cellwar.core.Context;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts each deal, scores it, and decides when the match is over. */
final class Dealer {
    private final DurakOptions options;
    private final Score blank;

    Dealer(DurakOptions options) {
        this.options = options;
        this.blank = new Score(options.series() ? options.deals() : 1, List.of(0, 0), 0);
    }

    DurakState start(Context context) {
        if (options.position().isPresent()) {
            return open(setOut(options.position().get()), context);
        }
        Deck deck = options.deck().isEmpty() ? Deck.shuffled(Cards.ALL, 0, context) : Deck.of(options.deck());
        return open(deal(deck, blank, null, context), context);
    }

    /** Scores a deal that has been played out, and returns the next one or the end of the match. */
    DurakState settle(DurakState last, Context context) {
        Deal deal = last.bout().deal();
        int result = last.result(Seat.FIRST);
        Seat winner = result == 0 ? null : result > 0 ? Seat.FIRST : Seat.SECOND;
        Score score = deal.score().plus(result);
        if (context.isWatched()) {
            Announcer.dealEnded(winner, score, context);
        }
        if (deal.standsAlone()) {
            return last.ended(
                    score,
                    winner == null
                            ? Outcome.draw("both ran out of cards")
                            : Outcome.win(winner, "ran out of cards first"));
        }
        if (score.played() == score.deals()) {
            return last.ended(score, seriesOutcome(score));
        }
        Deck deck = Deck.shuffled(Cards.ALL, 0, context);
        return open(deal(deck, score, options.winnerLeads() ? winner : null, context), context);
    }

    private static Outcome seriesOutcome(Score score) {
        Seat ahead = score.ahead().orElse(Seat.FIRST);
        String tally = score.winsOf(ahead) + " to " + score.winsOf(ahead.other());
        return score.ahead().isPresent()
                ? Outcome.win(ahead, "won the series " + tally)
                : Outcome.draw("the series ended " + tally);
    }

    private Bout setOut(Position position) {
        return Bout.first(
                new Deal(Deck.of(position.deck()), position.trump(), blank, !options.series()),
                position.deck().size(),
                position.attacker(),
                Cards.of(position.first()),
                Cards.of(position.second()),
                options.firstBoutLimit());
    }

    private Bout deal(Deck deck, Score score, @Nullable Seat leader, Context context) {
        Deal deal = new Deal(deck, deck.top(1), score, !options.series());
        int between = Card.COUNT - Bout.HAND_SIZE;
        int left = between - Bout.HAND_SIZE;
        long first = deck.drawn(Card.COUNT, between);
        long second = deck.drawn(between, left);
        Seat attacker = leader != null ? leader : lowestTrump(first & deal.trumps(), second & deal.trumps(), context);
        return Bout.first(deal, left, attacker, first, second, options.firstBoutLimit());
    }

    private static Seat lowestTrump(long firstTrumps, long secondTrumps, Context context) {
        if ((firstTrumps | secondTrumps) == 0) {
            return Seat.of(context.roll(2));
        }
        return Cards.lowest(firstTrumps) < Cards.lowest(secondTrumps) ? Seat.FIRST : Seat.SECOND;
    }

    private static DurakState open(Bout bout, Context context) {
        if (context.isWatched()) {
            Announcer.dealt(bout, context);
        }
        return DurakState.opening(bout, 0);
    }
}
