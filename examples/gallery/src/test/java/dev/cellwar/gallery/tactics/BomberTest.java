package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BomberTest {
    @Test
    void itsDeathHurtsEachNeighbourOnceButNoFlierOrTower() {
        assertThat(log(
                        1,
                        "swordsman 1 0 0 9 5",
                        "bomber 2 1 0 1 3",
                        "wall 3 2 0 9",
                        "raven 4 2 1 9 0",
                        "tower 5 2 1 1 0 0",
                        "wall 6 3 0 9",
                        allies(2, 3, 4, 6)))
                .isEqualTo("""
                [1] ATTACKED 1 2 5 0
                [1] DIED 2
                [1] ATTACKED 2 1 3 6
                [1] ATTACKED 2 3 3 6
                """);
    }

    @Test
    void itGoesOffWhenPoisonKillsIt() {
        assertThat(log(1, "hunter 1 0 0 9 1 1 3 1000 5", "bomber 2 3 0 1 3", "wall 3 4 0 9"))
                .contains("[1] DIED 2\n[1] ATTACKED 2 3 3 6");
    }

    @Test
    void twoThatDieTogetherBlastInSpawningOrderAndNotEachOther() {
        assertThat(log(1, "mine 9 0 0 1 1", "bomber 2 1 0 1 3", "bomber 1 1 1 1 4", "wall 3 2 0 20"))
                .isEqualTo("""
                [1] ABILITY_USED 9 detonate
                [1] ATTACKED 9 2 1 0
                [1] DIED 2
                [1] ATTACKED 9 1 1 0
                [1] DIED 1
                [1] ATTACKED 9 3 1 19
                [1] DIED 9
                [1] ATTACKED 2 3 3 16
                [1] ATTACKED 1 3 4 12
                """);
    }

    @Test
    void aChainOfAnyLengthIsNotEndless() {
        String row = IntStream.rangeClosed(1, 3000)
                .mapToObj(id -> "SPAWN_BOMBER " + id + " " + id + " 0 1 1")
                .collect(Collectors.joining("\n"));

        assertThat(play(1, "CREATE_MAP 3001 1", "swordsman 0 0 0 9 1", row)
                        .reveal()
                        .units())
                .hasSize(1);
    }
}
