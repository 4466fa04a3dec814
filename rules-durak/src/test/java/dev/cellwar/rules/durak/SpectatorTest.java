package dev.cellwar.rules.durak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import org.junit.jupiter.api.Test;

class SpectatorTest {
    @Test
    void aSpectatorCountsBothHandsAndSeesWhatBothPlayersKnow() {
        var match = Match.start(new Durak(), 3);
        Chance random = Chance.seeded(3);
        while (!match.isOver()) {
            DurakView first = match.observe(Seat.FIRST).view();
            DurakView watched = match.spectate().orElseThrow();

            assertThat(watched.hand())
                    .isEqualTo(match.observe(Seat.SECOND).view().opponentKnown());
            assertThat(watched.handSize()).isEqualTo(first.hand().size());
            assertThat(watched.table()).isEqualTo(first.table());
            assertThat(watched.playable()).isEmpty();
            match.play(match.toAct(), match.observe(match.toAct()).sample(random));
        }
    }
}
