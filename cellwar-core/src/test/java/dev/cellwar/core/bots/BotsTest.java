package dev.cellwar.core.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Match;
import dev.cellwar.core.Race;
import dev.cellwar.core.Seat;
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
}
