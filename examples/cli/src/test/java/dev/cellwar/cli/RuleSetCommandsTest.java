package dev.cellwar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Registry;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that go over whole rule sets: rules, demo and check. */
class RuleSetCommandsTest {
    @TempDir
    Path folder;

    @Test
    void rulesListsOneALineWithTheIdFirst() {
        assertThat(Cli.run("rules").succeeds().lines().map(line -> line.split(" ", -1)[0]))
                .containsExactlyElementsOf(Registry.ruleSets().ids());
    }

    @Test
    void rulesWithAnIdListsOptionsUnitsAndBots() {
        assertThat(Cli.run("rules", "cellwar").succeeds())
                .containsSubsequence("width=10", "max_rounds=none", "Units", "factory", "Bots", "basic", "random");
    }

    @Test
    void theDemoSaysHowEveryRuleSetEnded() {
        String screen = new Cli().withPlugin("new-game").words("demo --seed 1").succeeds();

        assertThat(screen).containsPattern("(?m)^pig: player \\d wins");
        for (String id : Registry.ruleSets().ids()) {
            assertThat(screen).containsPattern("(?m)^" + id + ": (player \\d wins|a draw|finished)");
        }
    }

    @Test
    void theDemoStopsAnEndlessGame() throws IOException {
        assertThat(TestGames.installedIn(folder).words("demo --seed 1").out()).contains("endless: unfinished");
    }

    @Test
    void checkTriesEveryNumberOfPlayersThatTheSettingsAllow() {
        assertThat(Cli.line("check cubes --games 1").succeeds())
                .contains("players: 1, 2, 3, 4, 5, 6, 7, 8\n", "Legal holds\n", "Discreet holds\n")
                .hasLineCount(8);
        assertThat(Cli.line("check cubes --games 1 --set player_count=3").succeeds())
                .contains("players: 3\n");
    }

    @Test
    void checkSaysWhichPartsOfTheStateItVaried() {
        assertThat(Cli.line("check durak --games 2").succeeds())
                .containsPattern("Discreet holds\n  varied as secret: .*deck.*\n  never varied, .*/phase");
    }

    @Test
    void checkRunsTheUnitLawsOnAPlugInsUnit() {
        Cli cli = new Cli().withPlugin("gallery");

        assertThat(cli.words("check tactics --unit THORNS --games 2").succeeds())
                .contains("Discreet holds");
        assertThat(cli.words("check cellwar --unit cavalry --games 1").succeeds())
                .contains("Discreet holds");
        cli.words("check tactics --unit thorn").isRefused("'thorn'", "thorns");
        cli.words("check durak --unit thorns").isRefused("tactics and cellwar");
    }

    @Test
    void aScoredGameEndsWithItsScores() {
        assertThat(new Cli()
                        .withPlugin("gallery")
                        .words("play kuhn --seat random --seat random --seed 1")
                        .succeeds())
                .containsPattern("Scores: player 1 -?[12], player 2 -?[12]\n");
    }

    @Test
    void checkFailsOnABrokenLaw() throws IOException {
        var run = TestGames.installedIn(folder).words("check leaky --games 3");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out()).contains("Legal holds", "Discreet is broken by leaky", "seed:", "moves:");
    }
}
