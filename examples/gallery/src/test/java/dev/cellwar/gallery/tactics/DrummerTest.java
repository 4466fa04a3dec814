package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DrummerTest {
    @Test
    void alliesBesideItTakeTwoTurnsHoweverManyDrum() {
        assertThat(log(1, "drummer 3 4 5 9", "swordsman 1 5 5 9 1", "wall 2 6 5 9", "drummer 4 4 4 9", allies(1, 3, 4)))
                .isEqualTo("""
                [1] ATTACKED 1 2 1 8
                [1] ATTACKED 1 2 1 7
                """);
    }

    @Test
    void enemiesTakeOne() {
        assertThat(log(1, "drummer 2 4 5 9", "swordsman 1 5 5 9 1")).isEqualTo("[1] ATTACKED 1 2 1 8\n");
    }

    @Test
    void whatCountsIsWhereTheAllyStandsAsItsTurnBegins() {
        assertThat(log(2, "drummer 2 0 0 9", "swordsman 1 1 0 9 1", "MARCH 1 9 0", allies(1, 2)))
                .isEqualTo("""
                [1] MOVED 1 2 0
                [1] MOVED 1 3 0
                [2] MOVED 1 4 0
                """);
    }

    @Test
    void aStunCostsOneOfTheTwo() {
        assertThat(log(1, "stunner 2 6 5 9 1", "swordsman 1 5 5 9 1", "drummer 3 4 5 9", allies(1, 3)))
                .isEqualTo("""
                [1] ABILITY_USED 2 stun
                [1] ATTACKED 1 2 1 8
                """);
    }

    @Test
    void theDeadTakeNoSecondTurn() {
        assertThat(log(9, "swordsman 1 5 5 1 1", "thorns 2 6 5 9 1", "drummer 3 4 5 9", allies(1, 3)))
                .isEqualTo("""
                [1] ATTACKED 1 2 1 8
                [1] ATTACKED 2 1 1 0
                [1] DIED 1
                """);
    }
}
