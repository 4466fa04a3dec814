package dev.cellwar.core.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Race;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BotsTest {
    private final Race rules = new Race();

    @Test
    void treeSearchBeatsRandomFromEitherSeat() {
        long wins = IntStream.range(0, 100)
                .filter(game -> {
                    var search = Bots.named(rules, "mcts:100", game);
                    var random = Bots.named(rules, "random", game);
                    var bots = game % 2 == 0 ? List.of(search, random) : List.of(random, search);
                    return Bots.playOut(Match.start(rules, game), bots)
                            .winners()
                            .contains(Seat.of(1 + game % 2));
                })
                .count();

        assertThat(wins).isGreaterThan(62);
    }

    @Test
    void aMistypedNameGetsTheValidOnes() {
        assertThatThrownBy(() -> Bots.named(rules, "mtcs", 1))
                .hasMessage("unknown bot 'mtcs'; choose from mcts, random");
        assertThatThrownBy(() -> Bots.named(rules, "mcts:many", 1)).hasMessageContaining("needs a whole number");
        assertThatThrownBy(() -> Bots.named(rules, "mcts:0", 1)).hasMessageContaining("from 1 to");
        assertThatThrownBy(() -> Bots.named(rules, "random:3", 1)).hasMessage("the bot random takes no number");
    }

    /** Alone, only the third door wins. */
    record Doors(Outcome otherwise) implements OpenRuleSet<Integer, Seat> {
        @Override
        public String id() {
            return "doors";
        }

        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Integer start(Context context) {
            return 0;
        }

        @Override
        public Status status(Integer door) {
            return door == 0
                    ? Status.turn(Seat.FIRST)
                    : door == 3 ? Status.won(Seat.FIRST, "right") : Status.over(otherwise);
        }

        @Override
        public List<Seat> moves(Integer door, Seat seat) {
            return Seat.first(4);
        }

        @Override
        public Integer apply(Integer door, Seat seat, Seat move, Context context) {
            return move.number();
        }
    }

    @Test
    void searchPrefersWinningASolitaireToAnyOtherEnd() {
        for (Outcome loss : List.of(Outcome.unfinished("lost"), Outcome.draw("lost"), Outcome.finished("lost"))) {
            for (int seed = 0; seed < 10; seed++) {
                var alone = Match.start(new Doors(loss), seed).observe(Seat.FIRST);

                assertThat(Bots.<Seat, Integer>mcts(seed, 100).choose(alone)).isEqualTo(Seat.THIRD);
            }
        }
    }
}
