package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AssassinTest {
    @Test
    void itStrikesTheEnemyWithTheFewestHpAndOfTwoTheFirstSpawned() {
        assertThat(log(
                        1,
                        "assassin 1 5 5 9 1",
                        "wall 2 4 4 9",
                        "wall 4 6 6 3",
                        "wall 3 5 4 3",
                        "wall 5 4 5 1",
                        allies(1, 5)))
                .isEqualTo("[1] ATTACKED 1 4 1 2\n");
    }

    @Test
    void itCannotBeTargetedUntilItHasStruck() {
        assertThat(log(2, "swordsman 1 0 0 9 1", "assassin 2 1 0 9 0")).isEqualTo("""
                [1] ATTACKED 2 1 0 9
                [2] ATTACKED 1 2 1 8
                [2] ATTACKED 2 1 0 9
                """);
        assertThat(log(9, "assassin 1 0 0 9 1", "mage 2 3 0 9 1 5 0 0", "hexer 3 0 3 9 5", allies(2, 3)))
                .isEmpty();
    }

    @Test
    void whatNeedsNoTargetStillHurtsIt() {
        assertThat(log(1, "mine 1 0 0 1 4", "assassin 2 1 0 9 1")).contains("ATTACKED 1 2 4 5");
    }
}
