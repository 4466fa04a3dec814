package dev.cellwar.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.cli.Cli;
import dev.cellwar.cli.Jvm;
import dev.cellwar.cli.TestGames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LabCommandsTest {
    private static final String DURAK = "tournament durak --seat random --seat basic --seat random --seed 1 --json ";

    @TempDir
    Path folder;

    private Path save(String name, String line) throws IOException {
        return Files.writeString(folder.resolve(name), Cli.line(line).succeeds());
    }

    @Test
    void aTournamentRatesItsPlayersInTheOrderOfTheFlags() throws IOException {
        Path page = folder.resolve("new/report.html");
        JsonNode json = Cli.line(DURAK + "--games 20 --record", folder.resolve("games"), "--report", page)
                .json();

        assertThat(json.get("players").findValuesAsText("games")).containsExactly("40", "40", "40");
        assertThat(json.at("/players/1/low").asDouble())
                .isGreaterThan(json.at("/players/0/high").asDouble());
        assertThat(json.at("/by_seat/0").asDouble() + json.at("/by_seat/1").asDouble())
                .isCloseTo(1, within(1e-9));
        assertThat(page).content().contains("<svg", "#2 basic");
        assertThat(folder.resolve("games").toFile().list()).hasSize(60);
        assertThat(Cli.line("replay --json", folder.resolve("games/table-3-game-000001.cwreplay"))
                        .json()
                        .get("players")
                        .findValuesAsText("name"))
                .containsExactly("random", "basic");
    }

    @Test
    void rangesMergeIntoTheWhole() throws IOException {
        Path first = save("a.json", DURAK + "--games 7");
        Path second = save("b.json", DURAK + "--games 5 --from 7");
        Files.writeString(second, Files.readString(second), StandardCharsets.UTF_16);

        assertThat(Cli.line("merge --json", second, first).json().get("players"))
                .isEqualTo(Cli.line(DURAK + "--games 12").json().get("players"));
        Cli.line("merge", first, "--report", first).isRefused("a.json", "another file");
        Cli.line("merge", first, first).isRefused("a.json", "overlap");
        Cli.line("merge", first, save("c.json", DURAK.replace("durak", "cubes") + "--games 2 --from 7"))
                .isRefused("c.json", "rule set");
        Cli.line("merge", Files.writeString(folder.resolve("d.json"), "{}")).isRefused("d.json", "no tallies");
    }

    @Test
    void aSweepFindsWhereThornsBeatASwordsman() throws IOException {
        Path duel = Files.writeString(
                folder.resolve("duel.txt"),
                "\uFEFFCREATE_MAP 2 1\r\nSPAWN_SWORDSMAN 1 0 0 30 3 300 8\r\nSPAWN_THORNS 2 1 0 40 ${thorns}\r\nTEAM 2 7\r\n");
        Cli cli = new Cli().withPlugin("gallery");

        JsonNode json = cli.words(
                        "sweep tactics --vary thorns=1..6 --games 200 --seed 1 --json --set",
                        "scenario=@" + duel,
                        "--csv",
                        folder.resolve("a.csv"))
                .json();

        assertThat(json.get("crossings").findValuesAsText("figure"))
                .containsExactly("team_7_survives", "unit_1_survives", "unit_2_survives");
        assertThat(json.at("/crossings/2/from").asInt()).isEqualTo(3);
        assertThat(json.at("/crossings/2/to").asInt()).isEqualTo(4);
        assertThat(Files.readAllLines(folder.resolve("a.csv"))).hasSize(7);
        cli.words("sweep tactics --vary max_rounds=1 --games 1 --set", "scenario=@" + duel)
                .isRefused("add --vary thorns=");
        cli.words("simulate tactics --games 1 --set scenario=@absent.txt").isRefused("absent.txt: no such file");
    }

    @Test
    void aSweepVariesPlayersAndTheirNumber() {
        JsonNode json = Cli.line(
                        "sweep cubes --seat cautious:${at} --vary at=50,100 --vary player_count=2..3 --games 6 --json")
                .json();

        assertThat(json.at("/points/3/players").findValuesAsText("name"))
                .containsExactly("cautious:100", "cautious:100", "cautious:100");
    }

    @Test
    void whatCannotBePlayedIsRefusedAtOnce() {
        Cli.line("tournament durak --seat basic --games 1").isRefused("at least 2 --seat");
        Cli.line("tournament tactics --games 1").isRefused("two or more");
        Cli.line(DURAK + "--games 1 --max-tables 2").isRefused("3 tables", "--max-tables");
        Cli.line(DURAK + "--games 1000000000 --report", folder).isRefused(folder.toString());
        Cli.line("sweep tactics --games 1 --vary a=1..999 --vary b=1..999").isRefused("998,001 points", "--max-points");
        Cli.line("sweep tactics --games 1 --vary hp=1").isRefused("'hp' is no option");
        Cli.line("sweep cellwar --seat random --seat random --games 1 --vary width=5,3")
                .isRefused("with width=3");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theCommandThatAForfeitPrintsPlaysThatGameAgain() throws Exception {
        Path all = folder.resolve("all");
        Cli.Run run = Cli.line(
                "tournament cubes --seed 1 --from 4 --games 2 --threads 1 --set player_count=3 --seat random --seat basic --seat greedy --seat",
                "exec:: 'two\nlines'; exit 3",
                "--record",
                all);
        String command = run.err().lines().skip(3).findFirst().orElseThrow();
        assertThat(run.err().lines().skip(2).findFirst().orElseThrow()).contains("game 4");

        Cli.Run again = Jvm.run(folder, command.replaceFirst("cellwar", "\\$CELLWAR") + " --record one");

        assertThat(again.err()).contains("exited with status 3", command);
        assertThat(folder.resolve("one/game-000004.cwreplay"))
                .hasSameBinaryContentAs(all.resolve("table-3-game-000004.cwreplay"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theCommandThatAFaultPrintsFailsAlike() throws Exception {
        Cli.Run run = TestGames.installedIn(folder)
                .words("sweep faulty --seat mcts:${n} --seat random --vary n=1..3 --from 7 --games 9 --seed 1");
        String command = run.err().substring(run.err().indexOf("again: cellwar") + "again: cellwar".length());

        assertThat(run.err()).startsWith("error: game 7").contains("third move", "--vary n=1 ");
        assertThat(Jvm.run(folder, "$CELLWAR" + command)).isEqualTo(run);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalPrintsWhatHasBeenPlayed() throws Exception {
        Process process = Jvm.script(
                        folder, "exec $CELLWAR " + DURAK + "--games 1000000000 --record games --report r.html")
                .start();
        try {
            Jvm.await(() -> Files.exists(folder.resolve("games/table-3-game-000005.cwreplay")));
        } finally {
            process.destroy();
        }
        Cli.Run run = Jvm.finish(folder, process);

        assertThat(run.err()).contains("stopped after");
        assertThat(Cli.line("merge --json", folder.resolve("out"))
                        .json()
                        .get("games")
                        .asInt())
                .isGreaterThan(5);
        assertThat(folder.resolve("r.html")).exists();
    }
}
