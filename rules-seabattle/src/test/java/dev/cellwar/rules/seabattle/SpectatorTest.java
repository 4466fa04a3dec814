package dev.cellwar.rules.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import org.junit.jupiter.api.Test;

class SpectatorTest {
    @Test
    void aSpectatorSeesEachBoardAsItsEnemyDoes() {
        var match = Match.start(new SeaBattle(), 3);
        Chance random = Chance.seeded(3);
        while (!match.isOver()) {
            match.play(match.toAct(), match.observe(match.toAct()).sample(random));
            SeaBattleView watched = match.spectate().orElseThrow();

            assertThat(watched.own())
                    .isEqualTo(match.observe(Seat.SECOND).view().enemy());
            assertThat(watched.enemy())
                    .isEqualTo(match.observe(Seat.FIRST).view().enemy());
        }
    }
}
