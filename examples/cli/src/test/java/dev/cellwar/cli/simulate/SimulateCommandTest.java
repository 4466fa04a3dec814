package dev.cellwar.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.cli.Cli;
import dev.cellwar.cli.TestGames;
import dev.cellwar.lab.Estimate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulateCommandTest {
    Cli cli;

    @BeforeEach
    void installTestGames(@TempDir Path folder) throws IOException {
        cli = TestGames.installedIn(folder);
    }

    @Test
    void aSeedGivesTheSameResultOnAnyNumberOfThreads() {
        JsonNode one = withoutTimes("--seed 3 --threads 1");

        assertThat(withoutTimes("--seed 3 --threads 7")).isEqualTo(one);
        assertThat(withoutTimes("--seed 4 --threads 1").get("moves")).isNotEqualTo(one.get("moves"));
        assertThat(one.get("players").findValuesAsText("name")).containsExactly("random", "basic", "random");
        assertThat(one.at("/players/1/wins").asInt()).isGreaterThan(401 / 3);
    }

    private static JsonNode withoutTimes(String flags) {
        var report = Cli.line("simulate cubes --seat random --seat basic --seat random --games 401 --json " + flags)
                .json();
        return ((ObjectNode) report).without(List.of("seconds", "games_per_second", "moves_per_second"));
    }

    @Test
    void everyPlayerSitsFirstInTurn() {
        var report = cli.words("simulate first --seat random --seat mcts:1 --games 11 --json")
                .json();

        assertThat(report.get("players").findValuesAsText("wins")).containsExactly("6", "5");
        assertThat(report.get("moves").asInt()).isEqualTo(11);
        assertThat(report.get("by_seat")).hasToString("[1.0,0.0]");
        assertThat(report.at("/players/0/mean_score").asDouble()).isEqualTo(6.0 / 11);
    }

    @Test
    void aDrawScoresHalf() {
        assertThat(cli.words("simulate drawn --seat random --seat random --games 100")
                        .succeeds())
                .contains("100 games, 100 draws, 0 unfinished", "0.0% (0.0 to 3.7)", "50.0% (40.4 to 59.6)");
    }

    @Test
    void intervalsAreWilsons() {
        Estimate share = Estimate.share(81, 263);

        assertThat(share.low()).isCloseTo(0.2553, within(0.00005));
        assertThat(share.high()).isCloseTo(0.3662, within(0.00005));
    }

    @Test
    void aGameThatNeverEndsCountsAsUnfinished() {
        var run = cli.words("simulate endless --seat random --seat random --games 2 --json");

        assertThat(run.json().get("unfinished").asInt()).isEqualTo(2);
        assertThat(run.json().get("moves").asInt()).isEqualTo(200_000);
        assertThat(run.err()).contains("--max-moves");
    }

    @Test
    void aRuleSetWithoutSeatsNeedsNone() {
        assertThat(cli.words("simulate clock --games 4").succeeds()).contains("0 unfinished", "12 moves");
    }

    @Test
    void aFailureOnAWorkerEndsTheRun() {
        var run = cli.words("simulate faulty --seat random --seat random --games 1000000000 --threads 3 --seed 1");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains("rule set faulty");
    }

    @Test
    void badFlagsAreRefused() {
        Cli.line("simulate durak --seat basic --seat human --games 1").isRefused("for bots");
        Cli.line("simulate durak --games 1").isRefused("one --seat for each");
        Cli.line("simulate durak --seat basic --seat basic").isRefused("--games");
        Cli.line("simulate durak --seat basic --seat basic --games 0").isRefused("--games must be from 1");
        Cli.line("simulate durak --seat basic --seat basic --games 1 --threads 0")
                .isRefused("--threads");
    }
}
