package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.rules.tactics.BattleView.UnitView;
import org.junit.jupiter.api.Test;

class ChargerTest {
    @Test
    void itPushesASurvivorStraightAway() {
        assertThat(log(9, "charger 1 4 4 9 2", "wall 2 5 5 9")).isEqualTo("""
                [1] ATTACKED 1 2 2 7
                [1] MOVED 2 6 6
                """);
    }

    @Test
    void itPushesNobodyWhoDiedOrHasNoRoom() {
        assertThat(log(9, "charger 1 4 4 9 9", "wall 2 5 4 9"))
                .contains("DIED 2")
                .doesNotContain("MOVED");
        assertThat(log(1, "charger 1 4 4 9 1", "wall 2 5 4 9", "wall 3 6 4 9"))
                .contains("ATTACKED")
                .doesNotContain("MOVED");
        assertThat(log(1, "charger 1 1 0 9 1", "wall 2 0 0 9"))
                .contains("ATTACKED")
                .doesNotContain("MOVED");
    }

    @Test
    void aPushedMarcherPlansItsWayAgain() {
        assertThat(play(99, "charger 1 4 2 9 0", "swordsman 2 2 4 9 0", "tower 3 6 4 1 0 0", "MARCH 2 11 4")
                        .reveal()
                        .unit(2)
                        .orElseThrow())
                .extracting(UnitView::x, UnitView::y)
                .containsExactly(11L, 4L);
    }
}
