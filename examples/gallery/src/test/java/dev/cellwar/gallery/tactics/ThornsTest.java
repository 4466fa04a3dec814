package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ThornsTest {
    @Test
    void itPaysBackEachStrikeTheLastBlowToo() {
        assertThat(log(9, "swordsman 1 0 0 9 3", "thorns 2 1 0 5 2")).isEqualTo("""
                [1] ATTACKED 1 2 3 2
                [1] ATTACKED 2 1 2 7
                [2] ATTACKED 1 2 3 0
                [2] DIED 2
                [2] ATTACKED 2 1 2 5
                """);
    }

    @Test
    void shotsPoisonAndBlastsAreNotStrikes() {
        assertThat(log(9, "hunter 1 0 0 9 1 1 5 1000 5", "thorns 2 3 0 99 2"))
                .contains("ATTACKED 1 2")
                .doesNotContain("ATTACKED 2");
        assertThat(log(1, "mine 1 0 0 1 1", "thorns 2 1 0 9 2"))
                .contains("ATTACKED 1 2")
                .doesNotContain("ATTACKED 2");
    }

    @Test
    void aRavenRendingAndAStrikeForNothingAllCount() {
        assertThat(log(1, "raven 1 0 0 9 1", "thorns 2 0 0 9 2")).contains("ATTACKED 2 1 2 7");
        assertThat(log(1, "swordsman 1 0 0 9 1 1000 3", "thorns 2 1 0 9 2")).contains("ATTACKED 2 1 2 7");
        assertThat(log(9, "swordsman 1 0 0 4 0", "thorns 2 1 0 9 2")).contains("[2] DIED 1");
    }
}
