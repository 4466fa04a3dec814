package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.world.Area;
import org.junit.jupiter.api.Test;

/** Poison and firewalls. A mage with a range of 0 stands in as a target that never fights back. */
class EffectsTest {
    @Test
    void poisonDealsFivePortionsTheLargerFirstEvenAfterItsHunterDies() {
        assertThat(log("""
                CREATE_MAP 9 1
                SPAWN_HUNTER 1 0 0 1 1 1 9 1000 12
                SPAWN_MAGE 2 5 0 20 1 9 0 0
                """, 99)).isEqualTo("""
                [1] ABILITY_USED 1 poison_arrows
                [1] ATTACKED 2 1 1 0
                [1] DIED 1
                [1] ATTACKED 1 2 3 17
                [2] ATTACKED 1 2 3 14
                [3] ATTACKED 1 2 2 12
                [4] ATTACKED 1 2 2 10
                [5] ATTACKED 1 2 2 8
                """);
    }

    @Test
    void stackedPoisonsMergeAndMayPassThirtyTwoBits() {
        assertThat(log("""
                CREATE_MAP 9 1
                SPAWN_HUNTER 1 0 0 1 1 1 3 1000 4294967295
                SPAWN_MAGE 2 3 0 4294967295 0 0 0 0
                SPAWN_SWORDSMAN 3 4 0 9 1 1000 0
                """, 2)).endsWith("""
                [2] ATTACKED 3 2 0 2576980377
                [2] ATTACKED 1 2 3435973836 0
                [2] DIED 2
                """);
    }

    @Test
    void rendingDoublesOnceAndOnlyThePoisonsAlreadyThere() {
        String scenario = """
                CREATE_MAP 9 3
                SPAWN_MAGE 9 3 1 99 0 0 0 0
                SPAWN_SWORDSMAN 1 4 0 9 1 1000 1
                SPAWN_SWORDSMAN 2 4 2 9 1 1000 1
                SPAWN_HUNTER 3 0 1 9 1 1 3 1000 50
                """;

        assertThat(log(scenario, 2)).contains("[1] ATTACKED 3 9 10 87\n").endsWith("[2] ATTACKED 3 9 30 55\n");
    }

    @Test
    void aMergedEventStandsWhereItsOldestEffectWouldAndEffectsOnTheDeadAreDropped() {
        assertThat(log("""
                CREATE_MAP 9 1
                SPAWN_HUNTER 1 0 0 9 1 1 4 1000 10
                SPAWN_HUNTER 2 8 0 9 1 1 4 1000 5
                SPAWN_MAGE 3 4 0 7 0 0 0 0
                """, 99)).endsWith("""
                [1] ATTACKED 1 3 2 5
                [1] ATTACKED 2 3 1 4
                [2] ABILITY_USED 1 poison_arrows
                [2] ABILITY_USED 2 poison_arrows
                [2] ATTACKED 1 3 4 0
                [2] DIED 3
                """);
    }

    @Test
    void aPortionOfZeroIsNotLogged() {
        assertThat(log("""
                CREATE_MAP 9 1
                SPAWN_HUNTER 1 0 0 9 1 1 2 1000 1
                SPAWN_MAGE 2 2 0 9 0 0 0 0
                MARCH 2 4 0
                """, 99)).endsWith("""
                [1] ATTACKED 1 2 1 8
                [2] MOVED 2 4 0
                [2] MARCH_ENDED 2 4 0
                """);
    }

    @Test
    void aFirewallLiesAcrossTheLongerAxisAndIsClippedToTheMap() {
        assertThat(firewall(3, 3, 6, 4)).isEqualTo(new Area(6, 3, 1, 3));
        assertThat(firewall(3, 3, 4, 6)).isEqualTo(new Area(3, 6, 3, 1));
        assertThat(firewall(3, 3, 1, 5)).isEqualTo(new Area(1, 4, 1, 3));
        assertThat(firewall(3, 3, 0, 0)).isEqualTo(new Area(0, 0, 1, 2));
        assertThat(firewall(6, 3, 6, 0)).isEqualTo(new Area(5, 0, 2, 1));
    }

    @Test
    void aFirewallBurnsForFiveRoundsItsOwnMageIncluded() {
        assertThat(log("""
                CREATE_MAP 9 1
                SPAWN_MAGE 1 0 0 20 1 2 1000 3
                SPAWN_MAGE 2 2 0 2 0 0 0 0
                MARCH 1 2 0
                """, 99)).isEqualTo("""
                [1] ABILITY_USED 1 firewall
                [1] ATTACKED 1 2 3 0
                [1] DIED 2
                [2] MOVED 1 1 0
                [3] MOVED 1 2 0
                [3] MARCH_ENDED 1 2 0
                [3] ATTACKED 1 1 3 17
                [4] ATTACKED 1 1 3 14
                [5] ATTACKED 1 1 3 11
                """);
    }

    @Test
    void aFirewallBurnsUnitsInOrderOfCreationButNoRavenOrTower() {
        assertThat(log("""
                CREATE_MAP 9 9
                SPAWN_MAGE 1 0 2 9 1 3 1000 3
                SPAWN_MAGE 5 3 3 9 0 0 0 0
                SPAWN_MAGE 4 3 2 9 0 0 0 0
                SPAWN_TOWER 3 3 0 9 0 0
                SPAWN_RAVEN 2 3 2 9 0
                """, 1, 0, 0)).isEqualTo("""
                [1] ABILITY_USED 1 firewall
                [1] ATTACKED 2 4 0 9
                [1] ATTACKED 1 5 3 6
                [1] ATTACKED 1 4 3 6
                """);
    }

    private static Area firewall(int mageX, int mageY, int targetX, int targetY) {
        String scenario = "CREATE_MAP 7 7\nSPAWN_MAGE 1 %d %d 9 1 9 1000 1\nSPAWN_SWORDSMAN 2 %d %d 9 1"
                .formatted(mageX, mageY, targetX, targetY);
        var battle = Battles.finish(Match.start(Battles.rules(scenario, 1), ChanceSource.scripted()));
        return battle.reveal().cellEffects().get(0).area();
    }
}
