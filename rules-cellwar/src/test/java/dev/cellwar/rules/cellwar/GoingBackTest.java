package dev.cellwar.rules.cellwar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A world changes in place, so its checkpoints must stay apart from it, fog and all. */
class GoingBackTest {
    private final Match<CellWarMove, CellWarView> match =
            Match.start(new CellWar(CellWarOptions.DEFAULT.withSize(20, 20).withPlayers(3)), 0);
    private final Chance random = Chance.seeded(1);

    private static List<Object> shown(Match<CellWarMove, CellWarView> match) {
        return List.of(
                match.reveal(),
                match.observe(Seat.FIRST).view(),
                match.observe(Seat.THIRD).view());
    }

    private void playOn(Match<CellWarMove, CellWarView> game) {
        game.play(game.toAct(), game.observe(game.toAct()).sample(random));
    }

    @Test
    void everyViewComesBackBySeekingAndByUndoing() {
        List<List<Object>> history = new ArrayList<>();
        while (match.length() <= 200) {
            history.add(shown(match));
            playOn(match);
        }
        for (int i = 0; i < 100; i++) {
            int length = random.roll(200);
            var past = match.forkAt(length, ChanceSource.scripted());
            assertThat(shown(past)).isEqualTo(history.get(length - 1));

            var resumed = Match.resume(match.rules(), match.log().subList(0, length), ChanceSource.scripted());
            List.of(past, resumed).forEach(game -> game.leave(game.toAct(), Departure.LEFT));
            assertThat(shown(past)).isEqualTo(shown(resumed));
        }
        while (match.undo()) {
            assertThat(shown(match)).isEqualTo(history.get(match.length() - 1));
            playOn(match);
            match.undo();
        }
    }
}
