package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WardenTest {
    @Test
    void anAllyGetsOneShieldWhichWearsOut() {
        assertThat(log(3, "warden 1 0 0 9 3 5", "wall 2 3 0 9", "swordsman 3 4 0 9 3", allies(1, 2)))
                .isEqualTo("""
                [1] ABILITY_USED 1 ward
                [1] ATTACKED 3 2 0 9
                [2] ATTACKED 3 2 1 8
                [3] ATTACKED 3 2 3 5
                """);
    }

    @Test
    void itSoaksUpPoisonAndDamageWithoutTags() {
        assertThat(log(2, "warden 1 0 0 9 3 3", "wall 2 3 0 9", "hunter 3 6 0 9 1 1 3 1000 10", allies(1, 2)))
                .contains("[2] ATTACKED 3 2 3 6")
                .doesNotContain("[1] ATTACKED");
        assertThat(log(1, "warden 1 0 0 9 3 3", "wall 2 3 0 9", "mine 3 4 0 1 4", allies(1, 2)))
                .contains("ATTACKED 3 2 1 8");
    }

    @Test
    void eachAllyGetsOneAndNoEnemyAny() {
        assertThat(play(99, "warden 1 0 0 9 3 3", "wall 2 1 0 9", "wall 3 2 0 9", "wall 4 3 0 9", allies(1, 2, 3))
                        .reveal()
                        .units())
                .extracting(unit -> unit.effects().size())
                .containsExactly(0, 1, 1, 0);
    }

    @Test
    void aBattleGoesOnWhileAShieldWearsDown() {
        assertThat(log(99, "warden 1 0 0 9 3 50", "wall 2 3 0 1", "swordsman 3 4 0 9 1", allies(1, 2)))
                .contains("[51] DIED 2");
    }
}
