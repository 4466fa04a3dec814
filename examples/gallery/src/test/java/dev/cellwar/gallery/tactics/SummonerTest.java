package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static dev.cellwar.gallery.tactics.Battles.rules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.rules.tactics.BattleView.UnitView;
import org.junit.jupiter.api.Test;

class SummonerTest {
    @Test
    void itSpawnsOneEachTurnClockwiseFromNorthAndTheyKeepThePeace() {
        assertThat(log(9, "summoner 4 5 5 9 3")).isEqualTo("""
                [1] ABILITY_USED 4 summon
                [1] SPAWNED 5 swordsman 5 4
                [2] ABILITY_USED 4 summon
                [2] SPAWNED 6 swordsman 6 4
                [3] ABILITY_USED 4 summon
                [3] SPAWNED 7 swordsman 6 5
                """);
    }

    @Test
    void aSwordsmanHasThreeHpAndStrengthOneAndActsFromTheNextRound() {
        assertThat(log(2, "summoner 1 5 5 9 1", "thorns 2 5 3 9 1")).isEqualTo("""
                [1] ABILITY_USED 1 summon
                [1] SPAWNED 3 swordsman 5 4
                [2] ATTACKED 3 2 1 8
                [2] ATTACKED 2 3 1 2
                """);
    }

    @Test
    void theyJoinItsTeam() {
        assertThat(play(9, "summoner 1 5 5 9 1", "wall 2 5 3 9", allies(1, 2))
                        .reveal()
                        .survivors(1))
                .extracting(UnitView::hp)
                .containsExactly(9L, 9L, 3L);
    }

    @Test
    void withNoRoomItKeepsItsCount() {
        assertThat(log(9, "CREATE_MAP 3 1", "summoner 1 0 0 9 1", "swordsman 2 1 0 9 1", "MARCH 2 2 0", allies(1, 2)))
                .contains("[2] SPAWNED 3 swordsman 1 0")
                .doesNotContain("[1] ABILITY");
    }

    @Test
    void aReplayNamesWhatItSummons() {
        assertThat(rules(1, "summoner 1 5 5 9 1").unitsInUse()).containsExactly("summoner", "swordsman");
    }
}
