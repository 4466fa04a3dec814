package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.cards.Cards;

/** How likely each unseen card was to be in the other hand when a bout began. */
final class HandOdds {
    /** No card is ever held to be certainly in the hand, or certainly not. */
    private static final double DOUBT = 0.01;

    private static final int GRAIN = 1 << 20;
    private static final int SCALING_STEPS = 12;

    private final double[] odds = new double[Cards.COUNT];

    /** Takes each card's chance, by index. */
    HandOdds(double[] chances) {
        for (int card = 0; card < Cards.COUNT; card++) {
            odds[card] = (chances[card] + DOUBT) / (1 - chances[card] + DOUBT);
        }
    }

    /** Returns what holds of most players: the longer a deal has run, the more trumps and high cards they have saved. */
    static HandOdds usual(DurakView view) {
        Cards trumps = Cards.of(view.trump().suit());
        double[] chances = new double[Cards.COUNT];
        for (int card = 0; card < Cards.COUNT; card++) {
            int kind = CardMeasures.kind(card, trumps);
            double odds = 1 + Math.min(view.boutsFinished(), 10) * kind * kind / 600.0;
            chances[card] = odds / (1 + odds);
        }
        return new HandOdds(chances);
    }

    /** Returns each card's chance of being among so many that are held of some cards, and 0 for all others. */
    double[] chances(Cards cards, int held) {
        double[] chances = new double[Cards.COUNT];
        double scale = held / (cards.size() - held + DOUBT);
        for (int step = 0; step < SCALING_STEPS; step++) {
            double total = 0;
            for (int i = 0; i < cards.size(); i++) {
                int card = cards.nth(i);
                chances[card] = scale * odds[card] / (1 + scale * odds[card]);
                total += chances[card];
            }
            scale *= held * (cards.size() - total + DOUBT) / ((total + DOUBT) * (cards.size() - held + DOUBT));
        }
        return chances;
    }

    /** Draws so many of some cards, each about as often as its chance says: systematic sampling in a random order. */
    static Cards draw(Cards cards, int count, double[] chances, Chance random) {
        Cards drawn = Cards.NONE;
        double point = random.below(GRAIN) / (double) GRAIN;
        for (Cards rest = cards; drawn.size() < count; ) {
            int card = rest.nth(random.below(rest.size()));
            point -= chances[card];
            if (point < 0 || drawn.size() + rest.size() == count) {
                drawn = drawn.with(card);
                point++;
            }
            rest = rest.minus(CardMeasures.only(card));
        }
        return drawn;
    }
}
