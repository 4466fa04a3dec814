package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StunnerTest {
    @Test
    void anEnemyLosesItsNextTurnAndThenHasTwoRoundsOfPeace() {
        assertThat(log(4, "stunner 1 0 0 9 1", "swordsman 2 1 0 9 1")).isEqualTo("""
                [1] ABILITY_USED 1 stun
                [2] ATTACKED 2 1 1 8
                [3] ATTACKED 2 1 1 7
                [4] ABILITY_USED 1 stun
                """);
    }

    @Test
    void anEnemyThatHasActedLosesTheTurnOfTheNextRound() {
        assertThat(log(6, "swordsman 2 1 0 9 1", "stunner 1 0 0 9 1")).isEqualTo("""
                [1] ATTACKED 2 1 1 8
                [1] ABILITY_USED 1 stun
                [3] ATTACKED 2 1 1 7
                [4] ATTACKED 2 1 1 6
                [5] ATTACKED 2 1 1 5
                [5] ABILITY_USED 1 stun
                """);
    }

    @Test
    void aSecondStunnerCannotStunItEither() {
        assertThat(log(3, "stunner 1 0 0 9 1", "stunner 3 3 0 9 2", "swordsman 2 1 0 9 1", allies(1, 3)))
                .containsOnlyOnce("stun")
                .contains("[2] ATTACKED 2");
    }

    @Test
    void alliesAndThoseOutOfRangeAreSpared() {
        assertThat(log(9, "stunner 1 0 0 9 2", "wall 2 1 0 9", "wall 3 3 0 9", allies(1, 2)))
                .isEmpty();
    }

    @Test
    void stunsAloneDoNotKeepABattleGoing() {
        assertThat(play(99, "stunner 1 0 0 9 2", "stunner 2 1 0 9 2").round()).isLessThan(5);
    }
}
