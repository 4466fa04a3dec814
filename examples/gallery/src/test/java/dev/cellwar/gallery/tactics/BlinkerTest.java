package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BlinkerTest {
    @Test
    void itsMarchIsOneJumpOverAnything() {
        assertThat(log(9, "CREATE_MAP 12 2", "blinker 1 0 0 9 1", "tower 2 4 0 1 0 0", "MARCH 1 11 1"))
                .isEqualTo("""
                [1] MOVED 1 11 1
                [1] MARCH_ENDED 1 11 1
                """);
    }

    @Test
    void itWaitsUntilTheGoalIsFree() {
        assertThat(log(9, "blinker 1 0 0 9 1", "blinker 2 9 9 9 1", "MARCH 1 9 9", "MARCH 2 0 9"))
                .isEqualTo("""
                [1] MOVED 2 0 9
                [1] MARCH_ENDED 2 0 9
                [2] MOVED 1 9 9
                [2] MARCH_ENDED 1 9 9
                """);
    }

    @Test
    void itStrikesRatherThanJumps() {
        assertThat(log(1, "blinker 1 0 0 9 1", "wall 2 1 0 9", "MARCH 1 9 9")).isEqualTo("[1] ATTACKED 1 2 1 8\n");
    }

    @Test
    void onItsGoalItEndsTheMarch() {
        assertThat(log(9, "blinker 1 3 3 9 1", "MARCH 1 3 3")).isEqualTo("[1] MARCH_ENDED 1 3 3\n");
    }
}
