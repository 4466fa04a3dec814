package dev.cellwar.rules.seabattle.bots;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.rules.seabattle.Boards.CLASSIC;
import static dev.cellwar.rules.seabattle.Boards.FLEET;
import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.seabattle.Boards;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleOptions;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.text.Narration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest {
    private static SeaBattleMove choice(String bot, long seed, Match<SeaBattleMove, SeaBattleView> match) {
        return Bots.named(match.rules(), bot, seed).choose(match.observe(match.toAct()));
    }

    private static Set<String> targets(String bot, Match<SeaBattleMove, SeaBattleView> match) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> Narration.describe(choice(bot, seed, match)))
                .collect(Collectors.toSet());
    }

    private static int wins(SeaBattleOptions options, String bot, String opponent, int games) {
        SeaBattle rules = new SeaBattle(options);
        int wins = 0;
        for (int game = 0; game < games; game++) {
            List<Bot<SeaBattleMove, SeaBattleView>> bots =
                    List.of(Bots.named(rules, bot, game), Bots.named(rules, opponent, ~game));
            wins += Bots.playOut(Match.start(rules, game), bots).winners().contains(FIRST) ? 1 : 0;
        }
        return wins;
    }

    @Test
    void basicShootsBesideAHitAndThenAlongTheLine() {
        assertThat(targets("basic", Boards.afterShots(CLASSIC, FLEET, "B3 B2")))
                .containsExactlyInAnyOrder("A3", "C3", "B4");
        assertThat(targets("basic", Boards.afterShots(CLASSIC, FLEET, "B1 C1"))).containsExactlyInAnyOrder("A1", "D1");
    }

    @Test
    void basicHuntsEverywhereButRoundSunkShips() {
        assertThat(targets("basic", Boards.afterShots(SMALL.withFleet(5, 3, 1), "A2-E2 A4-C4 E5", "A2 B2 C2 D2 E2")))
                .containsExactlyInAnyOrder("A4", "B4", "C4", "D4", "E4", "A5", "B5", "C5", "D5", "E5");
    }

    @Test
    void strongSkipsCellsWhereTheLastShipCannotLie() {
        assertThat(targets("strong", Boards.afterShots(SMALL.withFleet(3), "B2-D2", "B2 B3")))
                .containsExactly("C2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "basic", "strong", "mcts:20"})
    void aBotChoosesAlikeWhateverIsHiddenFromIt(String bot) {
        Chance random = Chance.seeded(6);
        var match = Boards.start(CLASSIC);
        int disguised = 0;
        while (!match.isOver()) {
            Seat seat = match.toAct();
            var other = match.disguise(seat, random, ChanceSource.seeded(1));
            disguised += other.reveal().equals(match.reveal()) ? 0 : 1;
            assertThat(choice(bot, 7, other)).isEqualTo(choice(bot, 7, match));
            Boards.playAtRandom(match, match.length() < 3 ? 1 : 9, random);
        }
        assertThat(disguised).isGreaterThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "strong"})
    void aBotTakesOverAnyMatchAndWastesNoShot(String bot) {
        Chance random = Chance.seeded(8);
        for (SeaBattleOptions options : Boards.VARIED) {
            var match = Boards.start(options);
            Boards.playAtRandom(match, 2 + options.width() * options.height(), random);
            for (int seed = 0; seed < 60 && !match.isOver(); seed++) {
                SeaBattleMove.Shoot shot = (SeaBattleMove.Shoot) choice(bot, seed, match);
                assertThat(match.observe(match.toAct()).view().enemyAt(shot.x(), shot.y()))
                        .isEqualTo(Mark.UNKNOWN);
                match.play(match.toAct(), shot);
            }
        }
    }

    @Test
    void mctsBeatsRandom() {
        assertThat(wins(SMALL, "mcts:200", "random", 40)).isGreaterThanOrEqualTo(30);
    }

    @Test
    void basicBeatsRandom() {
        assertThat(wins(CLASSIC, "basic", "random", 40)).isGreaterThanOrEqualTo(38);
    }

    @Test
    void strongBeatsBasicWhereLongShipsLeaveLessToLuck() {
        assertThat(wins(CLASSIC.withFleet(5, 4, 4, 3), "strong", "basic", 40)).isGreaterThanOrEqualTo(28);
    }
}
