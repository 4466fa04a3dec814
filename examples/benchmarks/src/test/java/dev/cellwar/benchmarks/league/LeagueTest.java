package dev.cellwar.benchmarks.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Chance;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.lab.Entrant;
import dev.cellwar.rules.durak.Durak;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeagueTest {
    @Test
    void aBotDrawsLevelWithItselfSinceEachDealIsPlayedFromBothSeats() {
        var rules = new Durak();
        var league = new League<>(rules, List.of(Entrant.named(rules, "basic"), Entrant.named(rules, "random")));

        double[] scores = league.scores(Bots.factory(rules, "basic"), 100, 1);

        assertThat(scores[0]).isEqualTo(0.5);
        assertThat(scores[1]).isGreaterThan(0.8);
    }

    @Test
    void theSearchFindsAPeakThroughNoiseThatAGenerationShares() {
        double[] found = new WeightSearch(40, 12, 1)
                .maximise(
                        new double[] {0, 0},
                        new double[] {1, 1},
                        (weights, seed) ->
                                Chance.seeded(seed).below(100) - Math.abs(weights[0] - 3) - Math.abs(weights[1] + 2));

        assertThat(found).containsExactly(new double[] {3, -2}, within(0.1));
    }

    @Test
    void eachWeightKeepsItsOwnSpread() {
        new WeightSearch(4, 12, 1).maximise(new double[] {0, 5}, new double[] {100, 0.001}, (weights, seed) -> {
            assertThat(weights[1]).isCloseTo(5, within(0.1));
            return weights[0];
        });
    }
}
