package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HexerTest {
    @Test
    void itHalvesStrengthRoundedDownForThreeRounds() {
        assertThat(log(4, "hexer 1 0 0 1 3", "swordsman 2 3 0 9 5", "wall 3 4 0 99", "WAIT 1", allies(1, 2)))
                .isEqualTo("""
                [1] ABILITY_USED 1 hex
                [1] ATTACKED 2 3 2 97
                [2] ATTACKED 2 3 2 95
                [3] ATTACKED 2 3 2 93
                [4] ATTACKED 2 3 5 88
                """);
    }

    @Test
    void theBattleWaitsForAHexToWearOff() {
        assertThat(log(4, "swordsman 2 1 0 9 1", "hexer 1 0 0 9 1")).isEqualTo("""
                [1] ATTACKED 2 1 1 8
                [1] ABILITY_USED 1 hex
                [2] ATTACKED 2 1 0 8
                [3] ATTACKED 2 1 0 8
                [4] ATTACKED 2 1 1 7
                [4] ABILITY_USED 1 hex
                """);
    }

    @Test
    void butNotForOneThatIsAlwaysRenewed() {
        assertThat(play(99, "hexer 1 0 0 9 1", "swordsman 2 1 0 9 1").round()).isEqualTo(11);
    }

    @Test
    void hexesDoNotStack() {
        assertThat(log(1, "hexer 1 0 0 9 3", "hexer 4 0 1 9 3", "swordsman 2 3 0 9 8", "wall 3 4 0 99"))
                .isEqualTo("""
                [1] ABILITY_USED 1 hex
                [1] ATTACKED 2 3 4 95
                """);
    }

    @Test
    void alliesAndUnitsWithoutStrengthAreSpared() {
        assertThat(log(9, "hexer 1 0 0 9 9", "wall 2 1 0 9", "swordsman 3 5 0 9 4", allies(1, 3)))
                .isEmpty();
    }
}
