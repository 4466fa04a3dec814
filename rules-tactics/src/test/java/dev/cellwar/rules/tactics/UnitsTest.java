package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Who may attack whom. In these logs ATTACKED is followed by attacker, target, damage and hp left. */
class UnitsTest {
    @Test
    void unitsActInOrderOfCreationAndTheDeadDoNot() {
        assertThat(log("""
                CREATE_MAP 2 1
                SPAWN_SWORDSMAN 9 0 0 5 4294967295
                SPAWN_SWORDSMAN 0 1 0 5 1
                """, 99)).isEqualTo("[1] ATTACKED 9 0 4294967295 0\n[1] DIED 0\n");
    }

    @Test
    void rendingReplacesTheStrikeWhenTheDrawIsBelowTheChance() {
        String duel = "CREATE_MAP 2 1\nSPAWN_SWORDSMAN 1 0 0 5 1 300 4\nSPAWN_MAGE 2 1 0 9 0 0 0 0";

        assertThat(log(duel, 2, 299, 300)).isEqualTo("""
                [1] ABILITY_USED 1 rending
                [1] ATTACKED 1 2 4 5
                [2] ATTACKED 1 2 1 4
                """);
    }

    @Test
    void shotsReachFromTwoToTheRangeAndOneLessAtARaven() {
        for (String shooter :
                List.of("SPAWN_HUNTER 1 1 0 9 7 0 4", "SPAWN_MAGE 1 1 0 9 7 4 0 0", "SPAWN_TOWER 1 0 0 9 7 4")) {
            assertThat(distancesHit(shooter, "SPAWN_SWORDSMAN", 1)).as(shooter).containsExactly(2, 3, 4);
            assertThat(distancesHit(shooter, "SPAWN_RAVEN", 0)).as(shooter).containsExactly(1, 2, 3);
        }
        assertThat(distancesHit("SPAWN_HUNTER 1 1 0 9 7 0 2", "SPAWN_RAVEN", 0)).containsExactly(1);
        assertThat(distancesHit("SPAWN_HUNTER 1 1 0 9 7 0 1", "SPAWN_RAVEN", 0)).isEmpty();
        assertThat(distancesHit("SPAWN_HUNTER 1 1 0 9 7 0 0", "SPAWN_RAVEN", 0)).isEmpty();
    }

    @Test
    void aRavenStrikesWithinOneButIsNeverStruck() {
        assertThat(distancesHit("SPAWN_RAVEN 1 1 0 9 7", "SPAWN_SWORDSMAN", 0)).containsExactly(0, 1);
        assertThat(distancesHit("SPAWN_RAVEN 1 1 0 9 7", "SPAWN_RAVEN", 0)).isEmpty();
        assertThat(distancesHit("SPAWN_SWORDSMAN 1 1 0 9 7", "SPAWN_RAVEN", 0)).isEmpty();
    }

    @Test
    void aHunterWithANeighbourStrikesAndNeverPoisons() {
        assertThat(log("""
                CREATE_MAP 9 1
                SPAWN_HUNTER 1 1 0 9 5 2 9 1000 5
                SPAWN_MAGE 2 0 0 9 0 0 0 0
                SPAWN_MAGE 3 5 0 9 0 0 0 0
                """, 1)).isEqualTo("[1] ATTACKED 1 2 2 7\n");
    }

    @Test
    void aTowerIsANeighbourButNoTarget() {
        assertThat(log("""
                CREATE_MAP 9 2
                SPAWN_TOWER 9 0 0 9 1 0
                SPAWN_HUNTER 1 2 1 9 5 2 9
                SPAWN_MAGE 2 8 0 9 0 0 0 0
                MARCH 1 4 1
                """, 2)).isEqualTo("[1] MOVED 1 3 1\n[2] ATTACKED 1 2 5 4\n");
    }

    @Test
    void aRavenIsNobodysNeighbour() {
        assertThat(log("""
                CREATE_MAP 9 1
                SPAWN_HUNTER 1 0 0 9 5 2 9
                SPAWN_RAVEN 2 0 0 9 1
                SPAWN_MAGE 3 8 0 9 0 0 0 0
                """, 1)).isEqualTo("[1] ATTACKED 1 3 5 4\n[1] ATTACKED 2 1 1 8\n");
    }

    @Test
    void aMageShootsPastItsNeighbour() {
        assertThat(log("""
                CREATE_MAP 9 1
                SPAWN_MAGE 1 0 0 9 5 9 0 0
                SPAWN_MAGE 2 1 0 9 0 0 0 0
                SPAWN_MAGE 3 8 0 9 0 0 0 0
                """, 1)).isEqualTo("[1] ATTACKED 1 3 5 4\n");
    }

    @Test
    void aShotCrossesTheWidestMap() {
        assertThat(log("""
                CREATE_MAP 4294967295 4294967295
                SPAWN_TOWER 1 4294967293 4294967293 1 3 4294967295
                SPAWN_RAVEN 2 0 0 3 0
                """, 99)).isEqualTo("[1] ATTACKED 1 2 3 0\n[1] DIED 2\n");
    }

    /** Returns the distances at which an attacker whose nearest cell is (1, 0) hits a lone target for 7. */
    private static List<Integer> distancesHit(String attacker, String target, int nearest) {
        return IntStream.rangeClosed(nearest, 6)
                .filter(distance -> log(
                                "CREATE_MAP 9 2\n" + attacker + "\n" + target + " 2 " + (1 + distance) + " 0 9 0", 1)
                        .contains("ATTACKED 1 2 7 2"))
                .boxed()
                .toList();
    }
}
