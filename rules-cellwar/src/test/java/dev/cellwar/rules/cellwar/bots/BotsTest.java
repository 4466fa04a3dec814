package dev.cellwar.rules.cellwar.bots;

import static dev.cellwar.rules.cellwar.CellWarOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest {
    @ParameterizedTest
    @CsvSource({"basic, random, 10, 40, 36", "strong, basic, 10, 20, 15", "mcts:40, random, 5, 20, 15"})
    void theBetterBotWins(String better, String worse, int side, int games, int leastWins) {
        CellWar rules = new CellWar(DEFAULT.withSize(side, side).withMaxRounds(200));

        long wins = IntStream.range(0, games)
                .filter(game -> {
                    List<Bot<CellWarMove, CellWarView>> bots = new ArrayList<>(List.of(Bots.named(rules, worse, game)));
                    bots.add(game % 2, Bots.named(rules, better, -game));
                    return Bots.playOut(Match.start(rules, game), bots)
                            .winners()
                            .contains(Seat.of(1 + game % 2));
                })
                .count();

        assertThat(wins).isGreaterThanOrEqualTo(leastWins);
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "basic", "strong", "mcts:15"})
    void aBotChoosesAlikeWhereOnlySecretsDiffer(String name) {
        CellWar rules = new CellWar(DEFAULT.withPlayers(3));
        var match = Match.start(rules, 0);
        var driver = Bots.named(rules, "basic", 1);
        int differing = 0;
        for (int move = 0; move < 150 && !match.isOver(); move++) {
            Seat seat = match.toAct();
            var other = match.disguise(seat, Chance.seeded(move), ChanceSource.seeded(move));
            differing += other.canonicalJson().equals(match.canonicalJson()) ? 0 : 1;
            assertThat(Bots.named(rules, name, move).choose(other.observe(seat)))
                    .isEqualTo(Bots.named(rules, name, move).choose(match.observe(seat)));
            match.play(seat, driver.choose(match.observe(seat)));
        }
        assertThat(differing).isGreaterThan(100);
    }

    @Test
    void anImaginedMatchHasTheSameMovesAndPlayers() {
        for (int game = 0; game < 20; game++) {
            CellWar rules =
                    new CellWar(DEFAULT.withSize(6, 6).withPlayers(2 + game % 3).withMaxRounds(30));
            var match = Match.start(rules, 0);
            var driver = Bots.named(rules, "basic", game);
            while (!match.isOver()) {
                var real = match.observe(match.toAct());
                var imagined = real.imagine(Chance.seeded(game)).observe(real.seat());
                assertThat(imagined.moves()).isEqualTo(real.moves());
                assertThat(imagined.view().playersLeft()).isEqualTo(real.view().playersLeft());
                match.play(real.seat(), driver.choose(real));
            }
        }
    }
}
