package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MarchingTest {
    @Test
    void eachCoordinateMovesByOneAndTheLastOrderCounts() {
        assertThat(log("""
                CREATE_MAP 5 5
                SPAWN_SWORDSMAN 1 0 0 1 1
                MARCH 1 0 4
                MARCH 1 3 1
                """, 99)).isEqualTo("""
                [1] MOVED 1 1 1
                [2] MOVED 1 2 1
                [3] MOVED 1 3 1
                [3] MARCH_ENDED 1 3 1
                """);
    }

    @Test
    void aUnitOnItsGoalSpendsATurnEndingItsMarch() {
        assertThat(log("CREATE_MAP 5 5\nSPAWN_RAVEN 1 2 2 1 1\nMARCH 1 2 2", 99))
                .isEqualTo("[1] MARCH_ENDED 1 2 2\n");
    }

    @Test
    void aUnitHeadsStraightForItsGoalUntilThatWouldCostAStep() {
        assertThat(log("""
                CREATE_MAP 4000000000 4000000000
                SPAWN_TOWER 9 3999999996 7 1 1 0
                SPAWN_SWORDSMAN 1 3999999993 7 1 1
                MARCH 1 3999999999 7
                """, 99)).isEqualTo("""
                [1] MOVED 1 3999999994 7
                [2] MOVED 1 3999999995 7
                [3] MOVED 1 3999999996 6
                [4] MOVED 1 3999999997 6
                [5] MOVED 1 3999999998 7
                [6] MOVED 1 3999999999 7
                [6] MARCH_ENDED 1 3999999999 7
                """);
    }

    @Test
    void aTowerBillionsOfCellsAwayIsPlannedFor() {
        assertThat(log("""
                CREATE_MAP 4294967295 4294967295
                SPAWN_TOWER 9 2000000000 2000000000 1 1 0
                SPAWN_SWORDSMAN 1 0 0 1 1
                MARCH 1 4294967294 4294967294
                """, 2)).isEqualTo("[1] MOVED 1 1 1\n[2] MOVED 1 2 2\n");
    }

    @Test
    void aUnitWaitsIfItsGoalIsInATowerOrWalledIn() {
        String corner = """
                CREATE_MAP 4000000000 4000000000
                SPAWN_TOWER 7 1 0 1 1 0
                SPAWN_TOWER 8 0 2 1 1 0
                SPAWN_SWORDSMAN 1 3000000000 9 1 1
                """;

        assertThat(log(corner + "MARCH 1 2 1", 99)).isEmpty();
        assertThat(log(corner + "MARCH 1 0 0", 99)).isEmpty();
    }

    @Test
    void aUnitWaitsWhileItsNextCellIsTaken() {
        assertThat(log("""
                CREATE_MAP 5 3
                SPAWN_MAGE 1 0 1 9 1 0 0 0
                SPAWN_MAGE 2 1 1 9 1 0 0 0
                MARCH 1 1 1
                MARCH 2 2 1
                """, 99)).isEqualTo("""
                [1] MOVED 2 2 1
                [1] MARCH_ENDED 2 2 1
                [2] MOVED 1 1 1
                [2] MARCH_ENDED 1 1 1
                """);
    }

    @Test
    void aRavenFliesTwoStepsOverAnything() {
        assertThat(log("""
                CREATE_MAP 9 9
                SPAWN_TOWER 9 2 0 1 1 0
                SPAWN_RAVEN 1 0 0 1 1
                MARCH 1 5 1
                """, 99)).isEqualTo("""
                [1] MOVED 1 2 1
                [2] MOVED 1 4 1
                [3] MOVED 1 5 1
                [3] MARCH_ENDED 1 5 1
                """);
    }
}
