package dev.cellwar.examples.pig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchTest {
    @Test
    void treeSearchPlaysPigWellWithNoCodeForIt() {
        Pig pig = new Pig();

        long wins = IntStream.range(0, 40)
                .mapToObj(game -> Bots.playOut(
                        Match.start(pig, game),
                        List.of(Bots.random(game + 100), Bots.named(pig, "mcts:100", game + 200))))
                .filter(outcome -> outcome.winners().contains(Seat.SECOND))
                .count();

        assertThat(wins).isGreaterThanOrEqualTo(29);
    }
}
