package dev.cellwar.rules.durak;

import dev.cellwar.core.Context;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.Deck;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts each deal, scores it, and decides when the match is over. */
final class Dealer {
    private final DurakOptions options;
    private final Score noScore;

    Dealer(DurakOptions options) {
        this.options = options;
        this.noScore = new Score(options.series() ? options.deals() : 1, List.of(0, 0), 0);
    }

    DurakState start(Context context) {
        if (options.position().isPresent()) {
            return open(boutAt(options.position().get()), context);
        }
        Deck deck = options.deck().isEmpty() ? Deck.shuffled(Cards.ALL, Cards.NONE, context) : Deck.of(options.deck());
        return open(deal(deck, noScore, null, context), context);
    }

    /** Scores a deal that has been played out, and returns the next one or the end of the match. */
    DurakState finishDeal(DurakState last, Context context) {
        Deal deal = last.bout().deal();
        int result = last.result(Seat.FIRST);
        Seat winner = result == 0 ? null : result > 0 ? Seat.FIRST : Seat.SECOND;
        Score score = deal.score().plus(result);
        if (context.isWatched()) {
            Events.dealEnded(winner, score, context);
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
        Deck deck = Deck.shuffled(Cards.ALL, Cards.NONE, context);
        return open(deal(deck, score, options.winnerLeads() ? winner : null, context), context);
    }

    private static Outcome seriesOutcome(Score score) {
        Seat ahead = score.ahead().orElse(Seat.FIRST);
        String tally = score.winsOf(ahead) + " to " + score.winsOf(ahead.other());
        return score.ahead().isPresent()
                ? Outcome.win(ahead, "won the series " + tally)
                : Outcome.draw("the series ended " + tally);
    }

    private Bout boutAt(Position position) {
        return Bout.first(
                new Deal(Deck.of(position.deck()), position.trump(), noScore, !options.series()),
                position.deck().size(),
                position.attacker(),
                Cards.of(position.first()),
                Cards.of(position.second()),
                options.firstBoutLimit());
    }

    private Bout deal(Deck deck, Score score, @Nullable Seat leader, Context context) {
        Deal deal = new Deal(deck, deck.top(1), score, !options.series());
        int between = Cards.COUNT - Bout.HAND_SIZE;
        int left = between - Bout.HAND_SIZE;
        Cards first = deck.drawn(Cards.COUNT, between);
        Cards second = deck.drawn(between, left);
        Seat attacker = leader != null ? leader : holderOfLowestTrump(first, second, deal, context);
        return Bout.first(deal, left, attacker, first, second, options.firstBoutLimit());
    }

    private static Seat holderOfLowestTrump(Cards first, Cards second, Deal deal, Context context) {
        Cards firstTrumps = first.among(deal.trumpCards());
        Cards secondTrumps = second.among(deal.trumpCards());
        if (firstTrumps.isEmpty() && secondTrumps.isEmpty()) {
            return Seat.of(context.roll(2));
        }
        return firstTrumps.lowest() < secondTrumps.lowest() ? Seat.FIRST : Seat.SECOND;
    }

    private static DurakState open(Bout bout, Context context) {
        if (context.isWatched()) {
            Events.dealt(bout, context);
        }
        return DurakState.opening(bout, 0);
    }
}
