package dev.cellwar.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays many tournaments whose truth is known, and counts how often the 95% intervals hold it. */
class CoverageTest {
    private static final int RUNS = Integer.getInteger("coverage.runs", 200);

    @ParameterizedTest
    @CsvSource({
        "2, true,  20,  0 100,                 1",
        "2, false, 20,  0 100,                 1",
        "2, false, 200, 0 100,                 0.985",
        "2, true,  200, 0 300,                 0.99",
        "2, true,  40,  0 700,                 1",
        "2, false, 30,  0 50 150 300 500 900,  0.99",
        "4, true,  40,  0 50 150 300 500,      0.99",
        "3, false, 60,  0 50 150 300,          0.99"
    })
    void ratingsAreCoveredAndNoWiderThanTheyNeedBe(
            int seats, boolean luckGoesWithSeat, int games, String truth, double most) {
        int[] elos =
                Arrays.stream(truth.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
        double mean = Arrays.stream(elos).average().orElseThrow();
        Lineup<?, ?> lineup = new Contest(seats, luckGoesWithSeat).between(elos);
        int covered = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            List<Estimate> ratings = Experiment.tournament(lineup, seed)
                    .start(0, games, 1, new Run.Listener() {})
                    .await()
                    .ratings();
            for (int i = 0; i < elos.length; i++) {
                covered += holds(ratings.get(i), elos[i] - mean) ? 1 : 0;
            }
        }
        double coverage = (double) covered / RUNS / elos.length;
        if (System.getProperty("coverage.runs") != null) {
            System.out.println(seats + " seats, " + games + " games, ratings " + truth + ": " + coverage);
        }
        assertThat(coverage).isBetween(0.92, most);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 10, true", "0.5, 200, true", "0.03, 50, true", "0.3, 30, false"})
    void meansAreCoveredWhenBothGamesOfADealEndAlike(double chance, int deals, boolean isShare) {
        Random random = new Random(1);
        int covered = 0;
        for (int run = 0; run < 1000; run++) {
            Mean mean = new Mean();
            if (!isShare) {
                mean.markUnbounded();
            }
            for (int deal = 0; deal < deals; deal++) {
                mean.addDeal(random.nextDouble() < chance ? 2 : 0, 2);
            }
            covered += holds(mean.estimate(), chance) ? 1 : 0;
        }
        assertThat(covered).isBetween(930, 995);
    }

    private static boolean holds(Estimate estimate, double truth) {
        return estimate.low() <= truth && truth <= estimate.high();
    }
}
