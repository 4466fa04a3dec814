package dev.cellwar.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A share means something only if the bare loop and the library play the same game. */
class SameWorkTest {
    private static double meanMoves(IntSupplier game) {
        return IntStream.generate(game).limit(3000).average().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"cellwar, 412, 7", "durak, 109, 3", "seabattle, 186, 1"})
    void bothPlayGamesOfTheSameLength(String game, double moves, double percent) {
        assertThat(meanMoves(BareGame.named(game)::play)).isCloseTo(moves, withinPercentage(percent));
        assertThat(meanMoves(Workload.named(game)::play)).isCloseTo(moves, withinPercentage(percent));
    }

    @Test
    void theDiceLoopRollsAsOftenAsTheLibraryMovesAndBusts() {
        assertThat(meanMoves(BareGame.named("cubes")::play)).isCloseTo(66.84, withinPercentage(2));
        assertThat(meanMoves(Workload.named("cubes")::play)).isCloseTo(66.84 - 10.38, withinPercentage(2));
    }
}
