package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.rules.tactics.BattleView.UnitView;
import org.junit.jupiter.api.Test;

class SlimeTest {
    @Test
    void itLeavesTwoWithHalfAsManyOnItsCellAndTheFirstFreeOneBesideIt() {
        assertThat(log(1, "swordsman 7 5 4 9 9", "slime 2 5 5 5 1")).isEqualTo("""
                [1] ATTACKED 7 2 9 0
                [1] DIED 2
                [1] SPAWNED 8 slime 5 5
                [1] SPAWNED 9 slime 6 4
                """);
    }

    @Test
    void theHalvesAreAlliesThatStrikeFromTheNextRound() {
        assertThat(log(ChanceSource.scripted(0), 2, "swordsman 7 5 4 9 9", "slime 2 5 5 5 1"))
                .contains("[2] ATTACKED 9 7 1 8");
        assertThat(play(1, "swordsman 7 5 4 9 9", "slime 2 5 5 5 1").reveal().units())
                .filteredOn(unit -> unit.id() > 7)
                .extracting(UnitView::hp)
                .containsExactly(2L, 2L);
        assertThat(log(9, "mine 1 5 5 1 9", "slime 2 5 5 4 1"))
                .contains("SPAWNED 4")
                .doesNotContain("[2]");
    }

    @Test
    void oneThatBeganWithOneHpLeavesNothing() {
        assertThat(log(9, "swordsman 1 0 0 9 9", "slime 2 1 0 1 1"))
                .contains("DIED 2")
                .doesNotContain("SPAWNED");
    }

    @Test
    void withNoRoomBesideItLeavesOne() {
        assertThat(log(1, "CREATE_MAP 2 1", "swordsman 1 0 0 9 9", "slime 2 1 0 4 1"))
                .endsWith("DIED 2\n[1] SPAWNED 3 slime 1 0\n");
    }

    @Test
    void aBlastInTheSameWaveMissesTheHalvesInEitherOrder() {
        assertThat(log(1, "mine 1 0 0 1 9", "slime 2 1 0 4 0", "bomber 3 1 1 1 9"))
                .contains("SPAWNED 5")
                .doesNotContain("ATTACKED 3");
        assertThat(log(1, "mine 1 0 0 1 9", "bomber 3 1 1 1 9", "slime 2 1 0 4 0"))
                .contains("SPAWNED 5")
                .doesNotContain("ATTACKED 3");
    }
}
