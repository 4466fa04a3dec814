package dev.cellwar.rules.durak.bots;

import static dev.cellwar.rules.durak.bots.CardMeasures.KINDS;
import static dev.cellwar.rules.durak.bots.CardMeasures.RANKS;
import static dev.cellwar.rules.durak.bots.CardMeasures.height;
import static dev.cellwar.rules.durak.bots.CardMeasures.repeats;
import static dev.cellwar.rules.durak.bots.CardMeasures.suits;
import static dev.cellwar.rules.durak.bots.CardMeasures.topping;

import dev.cellwar.rules.durak.cards.Cards;
import java.util.Arrays;

/**
 * Judges the start of a bout in a guessed deal by both hands, but not by the deck's order. Whoever changes a feature
 * has to tune the weights again.
 */
public final class Evaluator {
    public static final int FEATURES = 2 * (KINDS + 10) + 14;

    private final Network network;
    private final Inputs inputs = new Inputs();
    private final float[] units = new float[Network.UNITS];

    public Evaluator(Network network) {
        this.network = network;
    }

    /** Returns what the attacker scores on average, with a win as 1 and a draw as half. */
    public float score(SearchState opening) {
        Arrays.fill(units, 0);
        network.feed(describe(opening), units);
        float logOdds = network.output(units);
        float favourite = 1 / (1 + Network.exp(-Math.abs(logOdds)));
        return logOdds > 0 ? favourite : 1 - favourite;
    }

    public Inputs describe(SearchState opening) {
        Cards trumps = opening.trumps();
        Cards attacker = opening.hand(opening.mover());
        Cards defender = opening.hand(opening.mover().other());
        Cards faceUp = Cards.of(opening.trump()).among(opening.deck());
        Cards faceDown = opening.deck().minus(faceUp);
        int deck = opening.deckSize();
        inputs.restart(0);
        inputs.add(true);
        inputs.addOneOf(7, deck);
        inputs.add(deck / 12f);
        inputs.add(deck > 0 ? 3f / (deck + 2) : 0);
        inputs.add(deck % 2 == 1);
        inputs.add(height(faceUp));
        inputs.add(2f * faceDown.among(trumps).size() / Math.max(2, deck));
        inputs.add((4 * height(faceDown) - 2 * faceDown.size()) / Math.max(2, deck));
        describe(attacker, defender, opening);
        describe(defender, attacker, opening);
        return inputs;
    }

    private void describe(Cards hand, Cards other, SearchState opening) {
        Cards trumps = hand.among(opening.trumps());
        Cards plain = hand.minus(trumps);
        for (int rank = 0; rank < RANKS; rank++) {
            Cards ofRank = hand.matchingRanks(CardMeasures.only(rank * Cards.SUITS));
            inputs.add(ofRank.among(plain).size());
            inputs.add(ofRank.among(trumps).size());
        }
        inputs.add(hand.size() / 2f - 3);
        inputs.add(Math.max(0, 4 - hand.size()) / 2f);
        inputs.add(trumps.isEmpty());
        inputs.add(repeats(plain) / 2f);
        inputs.add(trumps.matchingRanks(plain).size());
        inputs.add(suits(plain) - 2);
        inputs.add(topping(plain, other).size() / 2f);
        inputs.add(topping(trumps, other.plus(opening.deck())).size());
        inputs.add(plain.matchingRanks(other).size() / 3f);
        inputs.add(hand.among(opening.exposed()).size() / 4f);
    }
}
