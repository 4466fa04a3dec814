package dev.cellwar.rules.cubes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Match;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectationTest {
    private static final int GAMES = 4000;

    @Test
    void theOptimalStrategyNeeds29Turns() {
        assertThat(Expectation.of(new OptimalStrategy(), 0).turns()).isCloseTo(29.111960, within(5e-7));
    }

    @Test
    void fromOneFiveShortOnlyABustDelaysTheWin() {
        assertThat(Expectation.from(995, new GreedyStrategy(), 1).turns()).isCloseTo(7776.0 / 7176, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"greedy,1", "cautious,50", "hopness,70", "hopness,120", "adaptive,60", "barrel,55", "optimal,0"})
    void playedGamesAgreeWithinSamplingError(String name, int threshold) {
        Strategy strategy = Strategies.load().get(name);
        Expectation exact = Expectation.of(strategy, threshold);
        List<CubesView> ends = IntStream.range(0, GAMES)
                .mapToObj(seed -> {
                    var match = Match.start(Cubes.solitaire(), seed);
                    Bots.playOut(match, List.of(strategy.bot(threshold)));
                    return match.reveal();
                })
                .toList();

        double deviation = assertMean(ends, CubesView::turns, exact.turns());
        assertThat(deviation).isCloseTo(exact.turnsDeviation(), within(0.06 * deviation));
        assertMean(ends, CubesView::rolls, exact.rolls());
        assertMean(ends, CubesView::fouls, exact.fouls());
        assertMean(ends, CubesView::strikes, exact.strikes());
        assertMean(ends, end -> end.total(Seat.FIRST), exact.score());
    }

    /** Returns the sample's standard deviation. */
    private static double assertMean(List<CubesView> ends, ToIntFunction<CubesView> figure, double expected) {
        double mean = ends.stream().mapToInt(figure).average().orElseThrow();
        double deviation = Math.sqrt(ends.stream()
                        .mapToInt(figure)
                        .mapToDouble(x -> (x - mean) * (x - mean))
                        .sum()
                / GAMES);
        assertThat(mean).isCloseTo(expected, within(4 * deviation / Math.sqrt(GAMES)));
        return deviation;
    }

    @Test
    void aStrategyThatCannotFinishIsNamed() {
        assertThatThrownBy(() -> Expectation.from(890, new Stubborn("mule"), 0))
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("strategy mule", "never banks");
    }
}
