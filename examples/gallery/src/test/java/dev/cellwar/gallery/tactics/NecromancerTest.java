package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.rules.tactics.BattleView.UnitView;
import org.junit.jupiter.api.Test;

class NecromancerTest {
    @Test
    void itRaisesTheDeadWithHalfTheirHpRoundedUpButNobodyTwice() {
        assertThat(log(9, "swordsman 1 0 0 9 5", "wall 2 1 0 5", "necromancer 3 4 0 9 3"))
                .isEqualTo("""
                [1] ATTACKED 1 2 5 0
                [1] DIED 2
                [1] ABILITY_USED 3 raise
                [1] SPAWNED 4 wall 1 0
                [2] ATTACKED 1 4 5 0
                [2] DIED 4
                """);
        assertThat(play(1, "swordsman 1 0 0 9 5", "wall 2 1 0 5", "necromancer 3 4 0 9 3", allies(3))
                        .reveal()
                        .survivors(1))
                .extracting(UnitView::hp)
                .containsExactly(9L, 3L);
    }

    @Test
    void theRaisedKeepTheirFieldsAndFightForIt() {
        assertThat(log(2, "mine 1 0 0 1 9", "swordsman 2 1 0 5 4", "necromancer 3 4 0 9 3", "WAIT 1", "wall 9 1 1 9"))
                .contains("[2] ATTACKED 4 9 4 5");
    }

    @Test
    void twoNecromancersRaiseOneBodyOnce() {
        assertThat(log(9, "swordsman 1 0 0 9 5", "wall 2 1 0 5", "necromancer 3 4 0 9 3", "necromancer 4 4 2 9 3"))
                .containsOnlyOnce("SPAWNED");
    }

    @Test
    void itWaitsForTheCellToBeFree() {
        assertThat(log(
                        9,
                        "necromancer 3 1 3 9 3",
                        "swordsman 1 0 0 9 5",
                        "wall 2 1 0 5",
                        "swordsman 4 2 0 9 0",
                        allies(1, 2),
                        "TEAM 2 2",
                        "TEAM 4 1",
                        "MARCH 4 1 0",
                        "WAIT 3",
                        "MARCH 4 9 0"))
                .contains("[5] SPAWNED 5 wall 1 0");
    }

    @Test
    void theDeadOutOfRangeStayDead() {
        assertThat(log(9, "swordsman 1 0 0 9 5", "wall 2 1 0 5", "necromancer 3 5 0 9 3"))
                .contains("DIED 2")
                .doesNotContain("raise");
    }
}
