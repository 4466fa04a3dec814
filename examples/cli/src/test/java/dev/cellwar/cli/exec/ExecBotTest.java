package dev.cellwar.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cellwar.cli.Cli;
import dev.cellwar.cli.Jvm;
import dev.cellwar.cli.TestGames;
import dev.cellwar.cli.process.Shell;
import dev.cellwar.core.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class ExecBotTest {
    private static final String PYTHON_BOT =
            "exec:python3 " + Shell.quote(Cli.ROOT + "/examples/python-bots/exec_bot.py");

    @TempDir
    Path folder;

    @Test
    void aRefusedMoveGetsTheStateAgainWithAnError() throws IOException {
        var heard = folder.resolve("heard");
        String bot =
                "exec:for move in '{\"type\":\"end_turn\"}' what '{\"type\":\"action\",\"unit_id\":1,\"dx\":0,\"dy\":1}'; "
                        + "do read -r state; printf '%s\\n' \"$state\" >>" + heard
                        + "; printf '\\r\\n%s\\r\\n' $move; done; cat >/dev/null";

        String screen = Cli.line("play cellwar --max-moves 1 --seat", bot, "--seat", "random")
                .succeeds();

        var states = Files.readAllLines(heard).stream().map(Json::parse).toList();
        assertThat(states.get(0).fieldNames()).toIterable().containsExactly("type", "view", "moves");
        assertThat(states.get(0).at("/view/player_id").asInt()).isEqualTo(1);
        assertThat(states.get(0).get("moves"))
                .contains(Json.parse("{\"type\":\"action\",\"unit_id\":1,\"dx\":0,\"dy\":1}"));
        assertThat(states.get(1).get("error").asText()).startsWith("InvalidAction: ");
        assertThat(states.get(2).get("error").asText()).contains("not valid JSON");
        assertThat(states.get(2).get("view")).isEqualTo(states.get(0).get("view"));
        assertThat(screen).doesNotContain("forfeit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            exit 3            | 10  | exited with status 3
            sleep 60 & exit 4 | 10  | exited with status 4
            sleep 60          | 0.2 | stayed silent for 0.2 s
            yes ''            | 0.2 | stayed silent for 0.2 s
            yes ход           | 10  | was refused 5 times in a row, last for 'ход': not valid JSON
            cat /dev/zero     | 10  | wrote a line longer than 64 KiB
            """)
    void aBotThatFailsForfeitsWithTheReasonShown(String command, String timeout, String reason) {
        String screen = Cli.line("play cellwar --seat random --bot-timeout " + timeout + " --seat", "exec:" + command)
                .succeeds();

        assertThat(screen).contains("Player 2 forfeits: its bot " + reason, "Result: player 1 wins");
    }

    @Test
    void aBotThatNeverReadsCannotBlockTheHost() throws IOException {
        var run = TestGames.installedIn(folder)
                .words(
                        "simulate endless --games 1 --bot-timeout 1 --json --seat random --seat",
                        "exec:yes '{\"type\":\"go\"}'");

        assertThat(run.err()).contains("did not read its input for 1 s");
        assertThat(run.json().at("/players/0/wins").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"yes", "exit", "echo '{\"type\":\"go\"}'; sleep 60"})
    void whatABotStartedEndsWithIt(String then) throws Exception {
        var pid = folder.resolve("pid");
        String bot = "exec:(trap '' TERM; sleep 60 & echo $! >" + pid + "); " + then;

        TestGames.installedIn(folder)
                .words("play first --seat", bot, "--seat", "random")
                .succeeds();

        Jvm.awaitDeath(pid);
    }

    @Test
    void theOthersPlayOnAfterAForfeitInASimulation() {
        var run = Cli.line("simulate cellwar --seat basic --seat exec:true --seat random --games 7 --seed 1 --json");

        assertThat(run.json().get("players").findValuesAsText("forfeits")).containsExactly("0", "7", "0");
        assertThat(run.json().at("/players/0/wins").asInt()
                        + run.json().at("/players/2/wins").asInt())
                .isEqualTo(7);
        assertThat(run.err()).contains("exited with status 0", "7 forfeits in all");
    }

    @Test
    void thePythonBotPlaysEveryGameAndWinsAtCellWar() {
        assumeTrue(Jvm.isInstalled("python3"));
        for (String id : List.of("durak", "seabattle", "cubes")) {
            assertThat(Cli.line("play " + id + " --seed 1 --seat basic --seat", PYTHON_BOT)
                            .succeeds())
                    .doesNotContain("forfeit", "unfinished");
        }

        var report = Cli.line("simulate cellwar --games 4 --seed 1 --json --seat random --seat", PYTHON_BOT)
                .json();

        assertThat(report.at("/players/1/wins").asInt()).isGreaterThanOrEqualTo(3);
    }
}
