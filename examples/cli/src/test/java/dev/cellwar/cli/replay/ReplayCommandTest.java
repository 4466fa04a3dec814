package dev.cellwar.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.cli.Cli;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    @TempDir
    Path folder;

    Path file;
    Path json;

    @BeforeEach
    void recordAMatch() {
        file = folder.resolve("match.cwreplay");
        json = folder.resolve("match.json");
        Cli.line("play cellwar --seat basic --seat random --seed 1 --set width=5 --set height=5 --record", file)
                .succeeds();
        Cli.run("replay", file, "--convert", json).succeeds();
    }

    @Test
    void jsonNamesTheRulesTheEventsAndTheWinner() throws IOException {
        var replay = Replay.load(file);

        var summary = Cli.run("replay", file, "--json").json();

        assertThat(summary.get("rules").asText()).isEqualTo("cellwar");
        assertThat(summary.get("events").asInt()).isEqualTo(replay.eventCount());
        assertThat(summary.get("winner").asInt())
                .isEqualTo(replay.outcome().orElseThrow().winner().orElseThrow().number());
    }

    @Test
    void convertingThereAndBackLosesNothing() {
        var back = folder.resolve("back.cwreplay");

        Cli.run("replay", json, "--convert", back).succeeds();

        assertThat(json).content().startsWith("{");
        assertThat(back).hasSameBinaryContentAs(file);
    }

    @Test
    void steppingWaitsForEnterUntilTheInputEnds() {
        assertThat(Cli.typing("", "", "q").command("replay", file, "--step").succeeds())
                .contains("\n2. ")
                .doesNotContain("\n3. ", "Result");
        assertThat(Cli.run("replay", file, "--step").succeeds())
                .containsOnlyOnce("q quits")
                .contains("Result");
    }

    @Test
    void aBadFileGetsOneLineAndIsNotConverted() throws IOException {
        var bad = folder.resolve("bad");
        var copy = folder.resolve("copy");
        String text = Files.readString(json);

        Cli.run("replay", bad).isRefused("bad: no such file");
        Cli.run("replay", folder).isRefused("is a folder");
        Cli.run("replay", Files.write(bad, Arrays.copyOf(Files.readAllBytes(file), 300)))
                .isRefused("cut short");
        Cli.run("replay", Files.writeString(bad, text.replaceFirst("\"dx\": ?-?\\d", "\"dx\":2")))
                .isRefused("event 1");
        Files.writeString(bad, text.replaceFirst("\"winner\": ?\\d", "\"winner\":0"));
        Cli.run("replay", bad, "--convert", copy).isRefused("winner");

        assertThat(copy).doesNotExist();
    }

    @Test
    void aPlayersNameCannotSteerTheTerminal() throws IOException {
        Files.writeString(json, Files.readString(json).replace("\"basic\"", "\"Ива\\u001b[2J\\nн\""));

        assertThat(Cli.run("replay", json).succeeds()).startsWith("cellwar: player 1 (Ива?[2J н), player 2");
    }
}
