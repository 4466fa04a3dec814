package dev.cellwar.examples.units;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.rules.tactics.BattleEvent;
import dev.cellwar.rules.tactics.BattleEvent.UnitHealed;
import dev.cellwar.rules.tactics.BattleLog;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HealerTest {
    /** The hunter gets one shot, for 5, before the swordsman is out of its range. */
    private static final String ONE_WOUND = """
            CREATE_MAP 10 1
            SPAWN_HUNTER 1 0 0 10 5 1 3
            SPAWN_SWORDSMAN 2 3 0 10 2
            MARCH 2 4 0
            """;

    @Test
    void aWoundedUnitRegeneratesUpToItsStartingHp() {
        var rules = new Tactics(Scenario.parse(ONE_WOUND + "SPAWN_HEALER 3 6 0 10 2 2"));
        List<BattleEvent> events = new ArrayList<>();

        var battle = rules.start(ChanceSource.scripted(), events::add);
        while (battle.needsStep()) {
            battle.step();
        }

        assertThat(events)
                .filteredOn(UnitHealed.class::isInstance)
                .containsExactly(
                        new UnitHealed(1, 3, 2, 2, 7), new UnitHealed(2, 3, 2, 2, 9), new UnitHealed(3, 3, 2, 1, 10));
    }

    @Test
    void aHealerCastsOnceOnAUnitAndMarchesMeanwhile() {
        assertThat(log("SPAWN_HEALER 3 6 0 10 9 2\nMARCH 3 7 0"))
                .containsOnlyOnce("UNIT_ABILITY_USED")
                .contains("[1] UNIT_ABILITY_USED abilityUnitId=3 abilityName=regeneration", "[2] UNIT_MOVED unitId=3");
    }

    @Test
    void aHealerReachesNoFurtherThanItsRange() {
        assertThat(log("SPAWN_HEALER 3 7 0 10 2 2")).doesNotContain("regeneration");
    }

    @Test
    void aHealerInATeamHealsItsAlliesAlone() {
        assertThat(log("SPAWN_HEALER 3 6 0 10 2 2\nTEAM 3 1")).doesNotContain("regeneration");
        assertThat(log("SPAWN_HEALER 3 6 0 10 2 2\nTEAM 3 1\nTEAM 2 1")).contains("regeneration");
    }

    private static String log(String healer) {
        return BattleLog.of(new Tactics(Scenario.parse(ONE_WOUND + healer)), 1);
    }
}
