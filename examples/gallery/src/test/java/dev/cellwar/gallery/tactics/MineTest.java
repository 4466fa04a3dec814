package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MineTest {
    @Test
    void itWaitsForAGroundUnitWithinOneThenHurtsEachWithinTwoAndDies() {
        assertThat(log(
                        9,
                        "mine 1 5 5 1 4",
                        "swordsman 2 2 5 9 1",
                        "MARCH 2 4 5",
                        "wall 3 7 7 3",
                        "wall 4 8 5 9",
                        "raven 5 7 3 9 0"))
                .isEqualTo("""
                [1] MOVED 2 3 5
                [2] MOVED 2 4 5
                [2] MARCH_ENDED 2 4 5
                [3] ABILITY_USED 1 detonate
                [3] ATTACKED 1 2 4 5
                [3] ATTACKED 1 3 4 0
                [3] DIED 3
                [3] DIED 1
                """);
    }

    @Test
    void itCannotBeTargetedAndAFlierDoesNotSetItOff() {
        assertThat(log(
                        9,
                        "raven 2 5 5 9 1",
                        "mine 1 5 5 1 4",
                        "hunter 3 5 7 9 1 1 5",
                        "stunner 4 7 5 9 2",
                        allies(2, 3, 4)))
                .isEmpty();
    }

    @Test
    void itTakesNoCellAndSparesNoAlly() {
        assertThat(log(9, "swordsman 2 4 5 9 1", "mine 1 5 5 1 4", "MARCH 2 5 5", allies(1, 2)))
                .contains("[1] MOVED 2 5 5", "[1] ATTACKED 1 2 4 5");
    }

    @Test
    void aTowerSetsItOffUnhurt() {
        assertThat(log(9, "mine 1 5 5 1 4", "tower 2 6 6 1 1 0")).isEqualTo("""
                [1] ABILITY_USED 1 detonate
                [1] DIED 1
                """);
    }
}
