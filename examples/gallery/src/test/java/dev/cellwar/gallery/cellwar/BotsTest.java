package dev.cellwar.gallery.cellwar;

import static dev.cellwar.core.Seat.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.testkit.cellwar.Board;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in bots, which know none of these units. */
class BotsTest {
    @ParameterizedTest
    @ValueSource(strings = {"basic", "strong"})
    void aBotTakesAShot(String name) {
        var match = Board.of("""
                1G .  2I .
                .  1H .  .
                .  .  .  .
                .  .  .  .
                """).match();

        assertThat(Bots.named(match.rules(), name, 1).choose(match.observe(FIRST)))
                .isEqualTo(new Action(1, 2, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "strong"})
    void aBotBeatsRandomPlayWithTheSameArmy(String name) {
        CellWar rules = new CellWar(CellWarOptions.DEFAULT
                .withSize(8, 8)
                .withMaxRounds(150)
                .withUnits("1:engineer@0,0 1:artillery@1,0 1:cavalry@1,1 2:engineer@7,7 2:artillery@6,7"
                        + " 2:cavalry@6,6 0:mountain@3,3 0:mountain@4,4 0:mountain@3,4"));
        int wins = 0;
        for (int seed = 0; seed < 20; seed++) {
            var match = Match.start(rules, seed);
            var bots = List.of(Bots.named(rules, name, seed), Bots.named(rules, "random", seed));
            while (!match.isOver()) {
                match.play(match.toAct(), bots.get(match.toAct().index()).choose(match.observe(match.toAct())));
            }
            wins += match.reveal().winner() == FIRST ? 1 : 0;
        }

        assertThat(wins).isGreaterThanOrEqualTo(15);
    }

    @Test
    void searchFindsTheWinningShot() {
        var match = Board.of("""
                1G .  2C .
                .  1H .  .
                .  .  .  .
                .  .  .  .
                """).match();

        assertThat(Bots.named(match.rules(), "mcts", 1).choose(match.observe(FIRST)))
                .isEqualTo(new Action(1, 2, 0));
    }
}
