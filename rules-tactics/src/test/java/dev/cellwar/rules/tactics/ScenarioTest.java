package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.units.Raven;
import dev.cellwar.rules.tactics.units.Swordsman;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScenarioTest {
    private static final String CLEAN = "CREATE_MAP 5 4\nSPAWN_SWORDSMAN 1 0 0 5 2 0 0\nMARCH 1 4 3\n";

    @Test
    void theSetUpIsLoggedInTheOrderOfItsCommands() {
        assertThat(BattleLog.of(Battles.rules(CLEAN + "MARCH 1 1 1\nSPAWN_RAVEN 2 4 3 1 1", 0), 1)
                        .replace(" \n", "|\n"))
                .isEqualTo("""
                        [0] MAP_CREATED width=5 height=4|
                        [0] UNIT_SPAWNED unitId=1 unitType=swordsman x=0 y=0|
                        [0] MARCH_STARTED unitId=1 x=0 y=0 targetX=4 targetY=3|
                        [0] MARCH_STARTED unitId=1 x=0 y=0 targetX=1 targetY=1|
                        [0] UNIT_SPAWNED unitId=2 unitType=raven x=4 y=3|
                        """);
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        String typed =
                "// бой\r\n\r\n  create_map\t5\u00A04// small\rSpawn_Swordsman 01 0 0 +5 2\n\tMARCH 1 4 3 \u001A";
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            for (String mark : List.of("", "\uFEFF")) {
                Scenario scenario = Scenario.parse((mark + typed).getBytes(Charset.forName(encoding)));
                assertThat(scenario.text()).as(encoding).isEqualTo(CLEAN);
                assertThat(scenario.warnings()).isEmpty();
            }
        }
        byte[] oldCodePage = ("// бой\n" + CLEAN).getBytes(Charset.forName("windows-1251"));
        assertThat(Scenario.parse(oldCodePage).text()).isEqualTo(CLEAN);
    }

    @Test
    void extraFieldsGetAWarning() {
        Scenario scenario = Scenario.parse(CLEAN.replace("4 3", "4 3 fast 2"));

        assertThat(scenario.text()).isEqualTo(CLEAN);
        assertThat(scenario.warnings())
                .containsExactly(new Scenario.Problem(
                        3, "extra fields from 'fast' on are ignored; the command is MARCH id targetX targetY"));
        assertThat(Scenario.parse(CLEAN + "MARCH 1 0 0 0\n".repeat(500)).warnings())
                .hasSize(101);
    }

    @Test
    void anErrorNamesItsLineAndItsCause() {
        refused("SPAWN_ARCHER 2 1 1 1", "unknown command 'SPAWN_ARCHER'; choose from CREATE_MAP, SPAWN_HUNTER,");
        refused("SPAWN_RAVEN 2 1 1 1", "SPAWN_RAVEN lacks its strength; write SPAWN_RAVEN id x y hp strength");
        for (String field : List.of("x", "-1", "1.5", "4294967296", "99999999999999999999", "+")) {
            refused("MARCH 1 0 " + field, "the targetY of MARCH must be a whole number from 0 to 4294967295, not '");
        }
        refused("SPAWN_SWORDSMAN 2 1 1 1 1 often", "the chance of SPAWN_SWORDSMAN must be a whole number");
        refused("CREATE_MAP 5 4", "a second CREATE_MAP; the map was created on line 1");
        refused("SPAWN_RAVEN 1 1 1 1 1", "SPAWN_RAVEN repeats the id 1");
        refused("SPAWN_TOWER 2 1 1 0 1 1", "SPAWN_TOWER gives unit 2 0 hp");
        refused("SPAWN_SWORDSMAN 2 3 3 1 1", "SPAWN_SWORDSMAN puts unit 2 at (3, 3), which is taken by unit 9");
        refused("SPAWN_TOWER 2 1 1 1 1 1", "SPAWN_TOWER puts unit 2 at (1, 1), but (2, 2) is taken by unit 9");
        refused("SPAWN_RAVEN 2 5 0 1 1", "SPAWN_RAVEN puts unit 2 at (5, 0), outside the 5x4 map");
        refused("SPAWN_TOWER 2 4 0 1 1 1", "SPAWN_TOWER puts unit 2 at (4, 0), where its 2x2 cells reach outside");
        refused("MARCH 1 0 4", "MARCH sends unit 1 to (0, 4), outside the 5x4 map");
        refused("MARCH 2 0 0", "MARCH names unit 2, which has not been spawned");
        refused("MARCH 9 0 0", "MARCH names unit 9, a tower, which never moves");
        assertThatThrownBy(() -> Scenario.parse("\nMARCH 1 0 0")).hasMessageStartingWith("line 2: there is no map");
        assertThatThrownBy(() -> Scenario.parse(new byte[0])).hasMessageStartingWith("line 1: there is no map");
    }

    @Test
    void aRavenSharesACellEvenAtSpawn() {
        String shared = "CREATE_MAP 2 2\nSPAWN_RAVEN 1 0 0 1 1\nSPAWN_TOWER 2 0 0 1 1 1\nSPAWN_RAVEN 3 0 0 1 1\n";

        assertThat(Scenario.parse(shared).text()).isEqualTo(shared);
    }

    @Test
    void theBuilderMakesTheSameScenarioAndIsUnchangedByARefusal() {
        ScenarioBuilder builder = Scenario.onMap(5, 4).spawn(new Swordsman(), 1, 0, 0, Map.of(HP, 5, STRENGTH, 2));

        for (Map<Attribute, ? extends Number> fields : List.of(
                Map.of(HP, 5),
                Map.of(HP, 5, STRENGTH, -1),
                Map.of(HP, 5, STRENGTH, 0.5),
                Map.of(HP, 5, STRENGTH, 1, RANGE, 1))) {
            assertThatThrownBy(() -> builder.spawn(new Raven(), 2, 0, 0, fields))
                    .isInstanceOf(BadInputException.class);
        }

        Scenario built = builder.march(1, 4, 3).build();
        builder.march(1, 0, 0);
        assertThat(built.text()).isEqualTo(CLEAN);
        assertThat(BattleLog.of(new Tactics(built), 1)).isEqualTo(BattleLog.of(Battles.rules(CLEAN, 99), 1));
    }

    private static void refused(String command, String message) {
        assertThatThrownBy(() -> Scenario.parse(CLEAN + "SPAWN_TOWER 9 2 2 1 1 1\r\n\n" + command))
                .isInstanceOfSatisfying(ScenarioException.class, error -> {
                    assertThat(error.problem().line()).isEqualTo(6);
                    assertThat(error.problem().message()).startsWith(message);
                });
    }
}
