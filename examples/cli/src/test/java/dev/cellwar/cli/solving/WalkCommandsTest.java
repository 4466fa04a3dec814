package dev.cellwar.cli.solving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.cli.Cli;
import dev.cellwar.core.Registry;
import dev.cellwar.core.bots.Bots;
import org.junit.jupiter.api.Test;

class WalkCommandsTest {
    private final Cli cli = new Cli().withPlugin("gallery");

    @Test
    void exploreCountsByDepth() {
        JsonNode size = cli.words("explore connect4 --depth 3 --json").json();

        assertThat(size.get("positions_by_depth")).hasToString("[1,7,49,238]");
        assertThat(size.get("positions").asInt()).isEqualTo(295);
        assertThat(size.get("information_sets").asInt()).isEqualTo(400);
        assertThat(size.get("complete")).hasToString("false");
        assertThat(cli.words("explore kuhn --set player_count=3").succeeds())
                .contains("all of them", "Information sets: 48");
    }

    @Test
    void exploreSaysWhereTheLimitStoppedIt() {
        Cli.Run run = cli.words("explore connect4 --limit 1000");

        assertThat(run.succeeds()).contains("295 positions within 3 moves");
        assertThat(run.err()).contains("--limit");
        cli.words("explore connect4 --limit 1000 --depth 5").isRefused("too large", "--limit");
    }

    @Test
    void solvePrintsTheValueAndTheStrategy() {
        JsonNode solution = cli.words("solve kuhn --json").json();

        assertThat(solution.get("values").get(0).asDouble()).isCloseTo(-1.0 / 18, within(4e-4));
        assertThat(solution.get("exploitability").asDouble()).isBetween(0.0, 2e-4);
        assertThat(solution.get("information_sets").asInt()).isEqualTo(12);
        assertThat(cli.words("solve kuhn --strategy").succeeds().lines().filter(line -> line.contains("odds")))
                .hasSize(12);
        assertThat(cli.words("solve kuhn --iterations 2").code()).isEqualTo(1);
    }

    @Test
    void solveRefusesAndSaysWhy() {
        cli.words("solve kuhn --set player_count=3").isRefused("3 seats");
        cli.words("solve durak").isRefused("too large", "--limit");
        cli.words("solve cubes").isRefused("too large", "draws of one set-up or move");
        cli.words("solve kuhn --precision NaN").isRefused("--precision");
    }

    @Test
    void theSolvedBotHasAName() {
        assertThat(cli.words("simulate kuhn --seat solved --seat random --games 20 --seed 1")
                        .succeeds())
                .contains("solved");
        cli.words("play durak --seat solved --seat random --seed 1").isRefused("solved", "too large");
        cli.words("play tictactoe --seat solved:100 --seat random").isRefused("solved:N raises the limit");
        cli.words("play tictactoe --seat solved:many --seat random").isRefused("a number of positions");
        assertThat(cli.words("rules kuhn").succeeds()).contains("solved");
    }

    @Test
    void aServerCannotFindTheSolvedBot() {
        assertThat(Bots.of(Registry.ruleSets().get("durak")).ids()).doesNotContain("solved");
    }

    @Test
    void theExhaustiveCheckSaysWhatItWentThrough() {
        assertThat(cli.words("check kuhn --exhaustive --set player_count=2 --games 2")
                        .succeeds())
                .contains("54 positions", "Discreet holds");
        cli.words("check kuhn --limit 5").isRefused("--exhaustive");
    }
}
