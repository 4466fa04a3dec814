package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static dev.cellwar.gallery.tactics.Battles.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.tactics.BattleLog;
import dev.cellwar.rules.tactics.BattleView;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.ScenarioException;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.rules.tactics.TacticsOptions;
import dev.cellwar.rules.tactics.units.Swordsman;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class OlderEditionTest {
    @Test
    void aWarriorIsASwordsmanAndAnArcherAHunter() {
        assertThat(BattleLog.of(rules(99, "warrior 1 0 1 8 3", "archer 2 5 1 6 2 1 3", "MARCH 1 5 1"), 1))
                .isEqualTo(BattleLog.of(rules(99, "swordsman 1 0 1 8 3", "hunter 2 5 1 6 2 1 3", "MARCH 1 5 1"), 1));
    }

    @Test
    void waitHoldsTheFollowingCommandsBackAndWaitsAddUp() {
        assertThat(log(99, "warrior 1 0 0 8 3", "WAIT 2", "MARCH 1 1 0", "WAIT 0", "WAIT 3", "wall 2 2 0 3", "WAIT 50"))
                .isEqualTo("""
                        [2] MARCH_STARTED 1 0 0 1 0
                        [3] MOVED 1 1 0
                        [3] MARCH_ENDED 1 1 0
                        [5] SPAWNED 2 wall 2 0
                        [6] ATTACKED 1 2 3 0
                        [6] DIED 2
                        """);
    }

    @Test
    void anOrderForAUnitThatHasDiedMeanwhileIsDropped() {
        assertThat(log(99, "warrior 1 0 0 8 9", "warrior 2 1 0 8 1", "WAIT 2", "MARCH 2 5 5", "TEAM 2 1"))
                .endsWith("[1] DIED 2\n");
    }

    @Test
    void aSpawnedUnitLeavesAloneTheIdOfOneThatIsHeldBack() {
        assertThat(log(99, "summoner 1 0 0 9 2", "WAIT 1", "wall 2 9 9 1", "wall 7 8 8 1"))
                .contains("[1] SPAWNED 3 swordsman", "[2] SPAWNED 8 swordsman");
    }

    @Test
    void badInputNamesItsLine() {
        assertThatThrownBy(() -> rules(9, "WAIT -1")).hasMessageStartingWith("line 2: the rounds of WAIT must be");
        assertThatThrownBy(() -> rules(9, "WAIT 1", "MARCH 4 0 0"))
                .hasMessageStartingWith("line 3: MARCH names unit 4");
        assertThatThrownBy(() -> rules(9, "archer 1 12 0 6 2 1 3"))
                .hasMessageStartingWith("line 2: SPAWN_ARCHER puts unit 1");
        assertThatThrownBy(() -> play(9, "wall 1 0 0 1", "WAIT 2", "// later", "warrior 2 0 0 1 1"))
                .isInstanceOf(ScenarioException.class)
                .hasMessage("line 5: SPAWN_WARRIOR puts unit 2 at (0, 0), which is taken by unit 1 after round 2");
    }

    @Test
    void aReplayNamesTheCommandsThatItNeeds() {
        Match<?, BattleView> battle = play(99, "warrior 1 0 0 8 3", "WAIT 2", "MARCH 1 1 0");
        byte[] saved = Replay.of(battle).toBytes(Replay.Format.JSON);
        Tactics withoutWait =
                Tactics.of(List.of(new Swordsman()), List.of(new Warrior()), new TacticsOptions("CREATE_MAP 1 1", 1));

        assertThat(Replay.read(saved, new Tactics())
                        .resume(ChanceSource.seeded(1))
                        .reveal())
                .isEqualTo(battle.reveal());
        assertThatThrownBy(() -> Replay.read(saved, withoutWait)).hasMessageContaining("needs the plug-in 'WAIT'");
    }

    @Test
    void javaCallersUseTheCommandsToo() {
        Scenario scenario = Scenario.onMap(6, 3)
                .command(new Warrior(), 1, 0, 1, 8, 3)
                .command(new Wait(), 2)
                .team(1, 4)
                .build();

        assertThat(scenario.text()).isEqualTo("CREATE_MAP 6 3\nSPAWN_WARRIOR 1 0 1 8 3\nWAIT 2\nTEAM 1 4\n");
        assertThatThrownBy(() -> Scenario.onMap(6, 3).command(new Wait(), -1))
                .hasMessageContaining("rounds must be from 0");
    }

    @Test
    void thePublicScenarioFilesRun() throws IOException {
        Path cases = Path.of(System.getProperty("cellwar.shared", "absent"), "cases");
        assumeTrue(Files.isDirectory(cases), "the reference data is absent");

        assertThat(run(cases.resolve("older-units.txt"))).contains("UNIT_DIED");
        assertThat(run(cases.resolve("older-wait.txt"))).endsWith("[7] MARCH_ENDED unitId=1 x=5 y=1 \n");
    }

    private static String run(Path file) throws IOException {
        return BattleLog.of(new Tactics(Scenario.parse(Files.readAllBytes(file))), 1);
    }
}
