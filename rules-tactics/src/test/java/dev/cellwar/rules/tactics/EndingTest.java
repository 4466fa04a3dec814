package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import org.junit.jupiter.api.Test;

class EndingTest {
    private static final String DUMMY = "CREATE_MAP 9 3\nSPAWN_MAGE 2 0 1 9 0 0 0 0\n";

    @Test
    void anAttackForZeroIsLoggedButEndsTheBattle() {
        assertThat(log(DUMMY + "SPAWN_SWORDSMAN 1 1 1 9 0 0 5", 99)).isEqualTo("[1] ATTACKED 1 2 0 9\n");
        assertThat(log(DUMMY + "SPAWN_SWORDSMAN 1 1 1 9 5 1000 0", 99))
                .isEqualTo("[1] ABILITY_USED 1 rending\n[1] ATTACKED 1 2 0 9\n");
        assertThat(log(DUMMY + "SPAWN_HUNTER 1 2 1 9 5 5 2 1000 0", 99))
                .isEqualTo("[1] ABILITY_USED 1 poison_arrows\n");
    }

    @Test
    void anAttackThatCouldHaveDoneHarmKeepsItGoing() {
        assertThat(log(DUMMY + "SPAWN_SWORDSMAN 1 1 1 9 0 1 9", 99, 500, 0)).isEqualTo("""
                [1] ATTACKED 1 2 0 9
                [2] ABILITY_USED 1 rending
                [2] ATTACKED 1 2 9 0
                [2] DIED 2
                """);
    }

    @Test
    void firewallsUnderARavenAloneCanDoNoHarm() {
        assertThat(log("CREATE_MAP 9 1\nSPAWN_MAGE 1 0 0 9 5 9 1000 5\nSPAWN_RAVEN 2 4 0 9 1", 99))
                .isEqualTo("[1] ABILITY_USED 1 firewall\n");
    }

    @Test
    void itEndsWithTheRoundOfTheLastHarmfulPortion() {
        assertThat(log("""
                CREATE_MAP 9 1
                SPAWN_HUNTER 1 0 0 1 1 1 3 1000 2
                SPAWN_MAGE 2 3 0 9 1 3 0 0
                SPAWN_RAVEN 3 8 0 9 0
                SPAWN_MAGE 4 8 0 9 0 0 0 0
                """, 99)).endsWith("[2] ATTACKED 3 4 0 9\n[2] ATTACKED 1 2 1 7\n");
    }

    @Test
    void aBattleThatHasNotEndedByTheLimitIsUnfinished() {
        String march = "CREATE_MAP 9 1\nSPAWN_SWORDSMAN 1 0 0 1 1\nMARCH 1 3 0";

        assertThat(outcome(march, 3)).isEqualTo(Outcome.unfinished("the battle had not ended after round 3"));
        assertThat(outcome(march, 4)).isEqualTo(Outcome.finished("1 unit left after round 4"));
    }

    private static Outcome outcome(String scenario, int maxRounds) {
        return Battles.finish(Match.start(Battles.rules(scenario, maxRounds), 1))
                .outcome()
                .orElseThrow();
    }
}
