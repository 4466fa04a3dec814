package dev.cellwar.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.cli.Cli;
import dev.cellwar.cli.Jvm;
import dev.cellwar.cli.TestGames;
import dev.cellwar.cli.process.Shell;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.Direction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class EngineTest {
    @TempDir
    Path folder;

    /** Returns an engine that does something at each kind of line. */
    private static String engine(String onStart, String onState, String onEnd) {
        return "engine:while read -r line; do case $line in *'\"start\"'*) " + onStart + ";; *'\"state\"'*) " + onState
                + "; echo '{\"type\":\"go\"}';; *) " + onEnd + ";; esac; done";
    }

    private String forfeits(String flags, String engine) throws IOException {
        return TestGames.installedIn(folder)
                .words("simulate drawn --games 6 --threads 1 --json --seat random " + flags + "--seat", engine)
                .json()
                .at("/players/1/forfeits")
                .asText();
    }

    @Test
    void oneProcessHearsEachMatchFromStartToEndAndOnlyItsOwnSecrets() throws IOException {
        assumeTrue(Jvm.isInstalled("python3"));
        Path heard = folder.resolve("heard");
        String bot =
                "engine:tee " + heard + " | python3 " + Shell.quote(Cli.ROOT + "/examples/python-bots/engine_bot.py");

        Cli.line("simulate durak --games 3 --threads 1 --seed 1 --seat", bot, "--seat", "basic")
                .succeeds();

        List<JsonNode> lines =
                Files.readAllLines(heard).stream().map(Json::parse).toList();
        assertThat(lines.stream().map(line -> line.get("type").asText()).collect(Collectors.joining()))
                .matches("(start(state)+end){3}");
        assertThat(lines.get(0).fieldNames())
                .toIterable()
                .containsExactly("type", "rules", "options", "seats", "seat", "seed");
        assertThat(lines.get(lines.size() - 1).get("scores")).hasSize(2);
        List<JsonNode> allowed = new ArrayList<>();
        List<JsonNode> secret = new ArrayList<>();
        var unused = Match.start(
                Registry.ruleSets().get("durak"),
                ChanceSource.seeded(Chance.derive(1, 0)),
                event -> (event.audience().contains(Seat.FIRST) ? allowed : secret).add(Json.tagged(event.fact())));
        assertThat(lines.get(1).get("events")).containsAll(allowed).doesNotContainAnyElementsOf(secret);
    }

    @Test
    void afterACrashItIsStartedAgain() throws IOException {
        assertThat(forfeits("", engine("n=$((n + 1))", "[ $n -lt 3 ] || exit 1", ":")))
                .isEqualTo("2");
    }

    @Test
    void exitingAfterAMatchLosesNothing() throws IOException {
        assertThat(forfeits("", engine(":", ":", "exit 0"))).isEqualTo("0");
    }

    @Test
    void startingHasAnAllowanceOfItsOwn() throws IOException {
        String slow = engine(":", ":", ":").replace("engine:", "engine:sleep 2; ");

        assertThat(forfeits("--bot-timeout 1.5 ", slow)).isEqualTo("0");
        assertThat(forfeits("--bot-timeout 0.05 --start-timeout 0.05 ", slow)).isEqualTo("6");
    }

    @Test
    void itPlaysInTheTerminalToo() throws IOException {
        assertThat(TestGames.installedIn(folder)
                        .words("play first --seat", engine(":", ":", ":"), "--seat", "random")
                        .succeeds())
                .contains("player 1 wins");
    }

    @Test
    void cellWarsUnitsCarryTheFieldsOfTheOriginalEngine() {
        var match = Match.start(new CellWar(), 1);
        assertThat(BotView.json(match.observe(Seat.FIRST).view())
                        .at("/my_units/0")
                        .toString())
                .contains("\"type\":\"Infantry\",\"x\":1,\"y\":1");

        match.play(Seat.FIRST, match.observe(Seat.FIRST).view().myUnits().get(0).towards(Direction.STAY));

        assertThat(BotView.json(match.observe(Seat.FIRST).view())
                        .at("/my_units/0/type")
                        .asText())
                .isEqualTo("Fortification(1)");
    }
}
