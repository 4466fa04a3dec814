package dev.cellwar.rules.durak.bots;

import static dev.cellwar.rules.durak.Deals.guesser;
import static dev.cellwar.rules.durak.Deals.playAtRandom;
import static dev.cellwar.rules.durak.Deals.start;
import static dev.cellwar.rules.durak.Deals.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakOptions;
import dev.cellwar.rules.durak.DurakView;
import org.junit.jupiter.api.Test;

class PolicyTest {
    private final Chance random = Chance.seeded(1);
    private final Policy policy = new Policy(Weights.POLICY);
    private final Evaluator evaluator = new Evaluator(Weights.EVALUATOR);

    private SearchState guess(Match<DurakMove, DurakView> match) {
        return guesser(view(match, match.toAct()), DurakOptions.DEFAULT).next(random);
    }

    @Test
    void aPlayerInAGuessedDealDoesNotLookAtTheOtherHand() {
        for (int seed = 0; seed < 5; seed++) {
            var match = Match.start(new Durak(), seed);
            playAtRandom(match, seed, seat -> {
                float[] chances = policy.chances(guess(match), 1).clone();

                assertThat(policy.chances(guess(match), 1)).isEqualTo(chances);
            });
        }
    }

    @Test
    void everyFeatureHasItsRowOfWeights() {
        SearchState state = guess(Match.start(new Durak(), 1));
        policy.describe(state);

        assertThat(policy.describe(state, state.legalMoves().cards().lowest()).next())
                .isEqualTo(Policy.FEATURES);
        assertThat(evaluator.describe(state).next()).isEqualTo(Evaluator.FEATURES);
    }

    @Test
    void theEvaluatorPrefersHighTrumpsToLowPlainCards() {
        String good = "14H 13H 12H 14C 14S 13D";
        String bad = "6C 7D 8S 9C 10D 6S";

        assertThat(evaluator.score(guess(start(good, bad, "7H")))).isGreaterThan(0.9f);
        assertThat(evaluator.score(guess(start(bad, good, "7H")))).isLessThan(0.1f);
    }
}
