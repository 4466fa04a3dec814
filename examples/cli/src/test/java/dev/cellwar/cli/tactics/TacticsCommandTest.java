package dev.cellwar.cli.tactics;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.cli.Cli;
import dev.cellwar.rules.tactics.BattleLog;
import dev.cellwar.rules.tactics.Tactics;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TacticsCommandTest {
    private static final String WALK = "CREATE_MAP 3 1\nSPAWN_SWORDSMAN 7 0 0 5 2\nMARCH 7 2 0\n";
    private static final String WALK_LOG = """
            [0] MAP_CREATED width=3 height=1\s
            [0] UNIT_SPAWNED unitId=7 unitType=swordsman x=0 y=0\s
            [0] MARCH_STARTED unitId=7 x=0 y=0 targetX=2 targetY=0\s
            [1] UNIT_MOVED unitId=7 x=1 y=0\s
            [2] UNIT_MOVED unitId=7 x=2 y=0\s
            [2] MARCH_ENDED unitId=7 x=2 y=0\s
            """;

    @TempDir
    Path folder;

    @Test
    void printsTheLogOfAFileOrOfStdin() throws IOException {
        var run = Cli.run("tactics", scenario(WALK));

        assertThat(run.succeeds()).isEqualTo(WALK_LOG);
        assertThat(run.err()).matches("seed: \\d+\n");
        assertThat(Cli.reading(WALK.getBytes(UTF_16)).command("tactics", "-").succeeds())
                .isEqualTo(WALK_LOG);
    }

    @Test
    void aGivenEncodingIsUsedAndMustFit() {
        Cli cyrillic = Cli.reading((WALK + "ИДИ").getBytes(Charset.forName("KOI8-R")));

        cyrillic.words("tactics - --encoding koi8-r").isRefused("stdin:4: unknown command 'ИДИ'");
        cyrillic.words("tactics - --encoding utf-8").isRefused("stdin: it is damaged, or not UTF-8 text");
        cyrillic.words("tactics - --encoding r?nes").isRefused("unknown --encoding 'r?nes'");
        assertThat(Cli.typing("\uFEFF" + WALK)
                        .words("tactics - --encoding utf-8")
                        .succeeds())
                .isEqualTo(WALK_LOG);
    }

    @Test
    void anErrorNamesTheFileAndLineBeforeAnyOutput() throws IOException {
        Cli.run("tactics", scenario(WALK + "SPAWN_HUNTER 2 12 3 1 1 1 1"))
                .isRefused("battle.txt:4: SPAWN_HUNTER puts unit 2 at (12, 3), outside the 3x1 map");
        Cli.typing("", "MARCH 1 1 1").command("tactics", "-").isRefused("stdin:2: there is no map");
        Cli.run("tactics", folder.resolve("absent.txt")).isRefused("absent.txt", "no such file");
        Cli.run("tactics", folder).isRefused("is a folder");
        Cli.run("tactics", scenario(WALK), "--max-rounds", -1).isRefused("--max-rounds must be 0 or more");
    }

    @Test
    void extraFieldsGetAWarningOnStderr() throws IOException {
        var run = Cli.run("tactics", scenario(WALK.replace("7 2 0", "7 2 0 9")));

        assertThat(run.succeeds()).isEqualTo(WALK_LOG);
        assertThat(run.err()).containsPattern("warning: .*battle.txt:3: extra fields from '9'");
    }

    @Test
    void pastTheLimitItStopsWithAMessageAndExit1() throws IOException {
        var run = Cli.run("tactics", scenario(WALK), "--max-rounds", 1);

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out()).isEqualTo(WALK_LOG.substring(0, WALK_LOG.indexOf("[2]")));
        assertThat(run.err()).contains("after round 1", "--max-rounds");
    }

    @Test
    void aSeedGivesTheLibrarysBattleWhetherOrNotItIsRecorded() throws IOException {
        Tactics skirmish = new Tactics();
        Path file = scenario(skirmish.options().scenario());
        Path replay = folder.resolve("battle.cwreplay");
        String log = BattleLog.of(skirmish, 5);

        assertThat(Cli.run("tactics", file, "--seed", 5).succeeds()).isEqualTo(log);
        assertThat(Cli.run("tactics", file, "--seed", 6).succeeds()).isNotEqualTo(log);
        assertThat(Cli.run("tactics", file, "--seed", 5, "--record", replay).succeeds())
                .isEqualTo(log);
        assertThat(Cli.run("replay", replay, "--json")
                        .json()
                        .at("/outcome/kind")
                        .asText())
                .isEqualTo("finished");
    }

    @Test
    void aRecordingThatCannotBeKeptIsRefusedBeforeAnyOutput() throws IOException {
        Path file = scenario(WALK);

        Cli.run("tactics", file, "--record", file).isRefused("would replace the scenario");
        Cli.run("tactics", file, "--record", file.resolve("x.cwreplay")).isRefused("cannot be saved");
        assertThat(file).hasContent(WALK);
    }

    @Test
    void aPluginAddsItsCommandAndAReplayNamesIt() throws IOException {
        Path file = scenario(WALK + "SPAWN_HEALER 8 2 0 5 2 1");
        Path replay = folder.resolve("healer.cwreplay");
        Cli withHealer = new Cli().withPlugin("new-unit");

        Cli.run("tactics", file).isRefused("battle.txt:4: unknown command 'SPAWN_HEALER'");
        assertThat(withHealer.command("tactics", file, "--record", replay).succeeds())
                .contains("unitType=healer");
        assertThat(withHealer.command("rules", "tactics").succeeds()).contains("SPAWN_HEALER id x y hp range healing");
        assertThat(withHealer.command("replay", replay).succeeds()).contains("finished");
        Cli.run("replay", replay).isRefused("needs the plug-in 'healer'");
    }

    @Test
    void theCommandsOfPlugInsAreListed() {
        assertThat(new Cli().withPlugin("gallery").words("rules tactics").succeeds())
                .contains("Commands:", "WAIT rounds", "SPAWN_WARRIOR id x y hp strength");
        assertThat(Cli.run("rules", "tactics").succeeds()).doesNotContain("Commands:");
    }

    @Test
    void aHeldBackSpawnOnATakenCellIsReportedWithItsFileAndLine() throws IOException {
        Path file = scenario(WALK + "WAIT 2\nSPAWN_WARRIOR 8 2 0 5 1");
        Cli cli = new Cli().withPlugin("gallery");

        for (var run : List.of(
                cli.command("tactics", file), cli.command("tactics", file, "--record", folder.resolve("a.cwreplay")))) {
            assertThat(run.code()).isEqualTo(2);
            assertThat(run.err())
                    .contains("battle.txt:5: SPAWN_WARRIOR puts unit 8 at (2, 0), which is taken by unit 7");
        }
    }

    private Path scenario(String text) throws IOException {
        return Files.writeString(folder.resolve("battle.txt"), text);
    }
}
