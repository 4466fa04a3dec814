package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.rules.durak.cards.Cards;

/** Guesses at the unseen part of the other hand, each weighted by how well it explains the moves of one bout. */
final class LikelyHands {
    /** Steps of this size spread any number of picks evenly. */
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    private final SeenBout bout;
    private final Chance random;
    private final Cards unseen;
    private final Cards[] hands;
    private final double[] weights;
    private double total;
    private double point;

    LikelyHands(SeenBout bout, HandOdds odds, int count, Policy policy, Chance random) {
        this.bout = bout;
        this.random = random;
        unseen = bout.unseen();
        hands = new Cards[count];
        weights = new double[count];
        double[] chances = odds.chances(unseen, bout.hiddenCount());
        for (int i = 0; i < count; i++) {
            Cancellation.check();
            hands[i] =
                    HandOdds.draw(unseen, bout.hiddenCount(), chances, random).plus(bout.shown());
            if (bout.guesser().allows(hands[i])) {
                weights[i] = bout.likelihood(bout.guesser().opening(hands[i], random), policy);
                total += weights[i];
            }
        }
    }

    /** Returns the present state with one of the hands, picked by weight, and a newly shuffled deck. */
    SearchState next() {
        if (total == 0) {
            return bout.guesser().next(random);
        }
        point += GOLDEN_RATIO;
        point -= (int) point;
        int i = 0;
        for (double rest = point * total; i < hands.length - 1 && rest >= weights[i]; i++) {
            rest -= weights[i];
        }
        return bout.replay(bout.guesser().opening(hands[i], random));
    }

    /** Returns the odds for the bout after this finished one, once the other player has drawn. */
    HandOdds afterRefill() {
        if (total == 0) {
            return HandOdds.usual(bout.view());
        }
        int drawn = next().hand(bout.view().seat().other()).among(unseen).size() - bout.hiddenCount();
        double drawnShare = drawn / (double) Math.max(1, unseen.size() - bout.hiddenCount());
        double[] chances = new double[Cards.COUNT];
        for (int i = 0; i < hands.length; i++) {
            for (int card = 0; card < Cards.COUNT; card++) {
                boolean held = !hands[i].among(CardMeasures.only(card)).isEmpty();
                chances[card] += weights[i] / total * (held ? 1 : drawnShare);
            }
        }
        return new HandOdds(chances);
    }
}
