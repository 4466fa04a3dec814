package dev.cellwar.rules.cubes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BotsTest {
    private final Cubes rules = new Cubes();

    @Test
    void everyStrategyIsABot() {
        assertThat(Bots.of(rules).ids())
                .containsExactly(
                        "adaptive",
                        "barrel",
                        "basic",
                        "cautious",
                        "greedy",
                        "hopness",
                        "mcts",
                        "optimal",
                        "random",
                        "strong");
    }

    @Test
    void basicIsCautiousAndStrongIsOptimal() {
        assertThat(logOf("basic")).isEqualTo(logOf("cautious:50")).isNotEqualTo(logOf("cautious:20"));
        assertThat(logOf("strong")).isEqualTo(logOf("optimal"));
    }

    private static List<?> logOf(String bot) {
        var match = Match.start(Cubes.solitaire(), 1);
        Bots.playOut(match, List.of(Bots.named(match.rules(), bot, 1)));
        return match.log();
    }

    /** The only thing that a seat cannot know is how the dice will fall. */
    @Test
    void noBotSeesTheDiceToCome() {
        for (String id : Bots.of(rules).ids()) {
            var bots = Bots.factory(rules, id.equals("mcts") ? "mcts:10" : id);
            var match = Match.start(rules, 5);
            for (int move = 0; move < 25 && !match.isOver(); move++) {
                Seat seat = match.toAct();
                var twin = match.disguise(seat, Chance.seeded(move), ChanceSource.seeded(-move));
                CubesMove choice = bots.apply(move).choose(match.observe(seat));
                assertThat(bots.apply(move).choose(twin.observe(seat))).as(id).isEqualTo(choice);
                match.play(seat, choice);
            }
        }
    }

    @Test
    void strongBeatsBasic() {
        assertThat(wins(rules, "strong", "basic", 1000)).isGreaterThan(600);
    }

    @Test
    void mctsBeatsRandom() {
        // A late start keeps the play-outs short.
        assertThat(wins(rules.with(CubesOptions.players(2).withTotals(750, 750)), "mcts:100", "random", 60))
                .isGreaterThan(40);
    }

    private static long wins(Cubes rules, String name, String rival, int games) {
        var ours = Bots.factory(rules, name);
        var theirs = Bots.factory(rules, rival);
        return IntStream.range(0, games)
                .filter(game -> {
                    Seat seat = Seat.of(1 + game % 2);
                    var bots = seat == Seat.FIRST
                            ? List.of(ours.apply(game), theirs.apply(game))
                            : List.of(theirs.apply(game), ours.apply(game));
                    return Bots.playOut(Match.start(rules, 1000 + game), bots)
                            .winners()
                            .contains(seat);
                })
                .count();
    }
}
