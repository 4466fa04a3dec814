package dev.cellwar.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeriesTest {
    @Test
    void aLongSeriesIsDrawnAsMeansOfRunsOfGames() {
        for (int games : List.of(1, 128, 129, 255, 256, 10_000, 380_000)) {
            Series line = new Series();
            IntStream.rangeClosed(1, games).forEach(line::add);

            // Each score is its game's number, so every mean lies at the middle of its run.
            assertThat(line.points())
                    .hasSizeBetween(Math.min(games, 64), 128)
                    .allMatch(point -> point.y() == point.x());
        }
    }
}
