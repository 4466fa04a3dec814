package dev.cellwar.lab.solving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.lab.solving.graph.Workers;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CyclesTest {
    private static void assertValue(double value, Map<String, List<String>> doors) {
        var solution = Analysis.of(new Maze("1a", doors)).solve();

        assertThat(solution.values().get(0)).isCloseTo(value, within(1e-9));
        assertThat(solution.exploitability()).isLessThan(1e-9);
    }

    @Test
    void aSeatThatCanOnlyLosePlaysOnForEver() {
        assertValue(0, Map.of("1a", List.of("-5", "2a"), "2a", List.of("3", "1a")));
    }

    @Test
    void aSeatThatIsAheadDoesNotGoRoundInCircles() {
        Maze maze = new Maze(
                "1a", Map.of("1a", List.of("1a", "1b"), "1b", List.of("1a", "1b", "0a"), "0a", List.of("4 1a")));
        var bot = Analysis.of(maze).solve().bot(1);
        var match = Match.start(maze, 1);

        assertValue(4, maze.doors());
        assertThat(Bots.playOut(match, List.of(bot, bot), 200)).isPresent();
    }

    @Test
    void aLoopDoesNotKeepAValueThatItHadInPassing() {
        assertValue(
                0,
                Map.of(
                        "1a",
                        List.of("1a", "8 0a"),
                        "0a",
                        List.of("0b"),
                        "0b",
                        List.of("0c"),
                        "0c",
                        List.of("-9 -9 -9 -9 -9 -9 -9 -9 -9 0a 1a")));
    }

    @Test
    void inRandomMazesNeitherSeatGainsByAnyOtherStrategy() {
        List<String> rooms = List.of("1a", "1b", "1c", "2a", "2b", "2c", "0a", "0b");
        Chance random = Chance.seeded(1);
        Supplier<String> place =
                () -> random.below(4) == 0 ? Integer.toString(random.below(19) - 9) : random.pick(rooms);
        for (int i = 0; i < 300; i++) {
            Map<String, List<String>> doors = new HashMap<>();
            rooms.forEach(room -> doors.put(
                    room,
                    Stream.generate(() -> random.below(3) == 0 ? place.get() + " " + place.get() : place.get())
                            .limit(2)
                            .toList()));
            WalkedGame<?, ?> game =
                    new Walk<>(new Maze("1a", doors), 1000, new Workers(1), (stage, count) -> {}).forSolving();

            assertThat(PositionStrategy.solve(game).exploitability())
                    .as(doors.toString())
                    .isLessThan(1e-8);
        }
    }

    @Test
    void aPolicyIsAnsweredPositionByPosition() {
        Maze maze = new Maze("1a", Map.of("1a", List.of("2", "2a"), "2a", List.of("8", "1a")));
        var response = Analysis.of(maze).bestResponse(Policy.uniform());

        assertThat(response.values().get(0)).isCloseTo(4, within(1e-9));
        assertThat(response.bestValues().get(0)).isCloseTo(8, within(1e-9));
        assertThat(response.bestValues().get(1)).isCloseTo(-2, within(1e-9));
        assertThat(response.nashConv()).isCloseTo(6, within(1e-9));
    }

    @Test
    void aPositionCountsAtEachDepthThatHasIt() {
        var analysis = Analysis.of(new Maze("1a", Map.of("1a", List.of("2", "2a"), "2a", List.of("8", "1a"))));

        assertThat(analysis.explore())
                .isEqualTo(new GameSize(4, List.of(1, 2, 2), Optional.empty(), true, Optional.empty()));
        assertThat(analysis.explore(4).positionsByDepth()).containsExactly(1, 2, 2, 2, 2);
        assertThat(analysis.explore(4).informationSets()).contains(BigInteger.valueOf(5));
    }
}
