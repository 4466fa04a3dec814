package dev.cellwar.rules.durak.bots;

import static dev.cellwar.rules.durak.Deals.play;
import static dev.cellwar.rules.durak.Deals.playAtRandom;
import static dev.cellwar.rules.durak.Deals.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakOptions;
import dev.cellwar.rules.durak.DurakView;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest {
    private static DurakMove choice(String bot, long seed, Match<DurakMove, DurakView> match) {
        return Bots.named(match.rules(), bot, seed).choose(match.observe(match.toAct()));
    }

    /** Returns a bot's score over deals that are each played from both seats, with a draw as half. */
    private static double score(Durak rules, String bot, String opponent, int deals) {
        double points = 0;
        for (int deal = 0; deal < deals; deal++) {
            for (Seat seat : Seat.first(2)) {
                var ours = Bots.named(rules, bot, Chance.derive(deal, 0));
                var theirs = Bots.named(rules, opponent, Chance.derive(deal, 1));
                points += Bots.playOut(
                                Match.start(rules, deal),
                                seat == Seat.FIRST ? List.of(ours, theirs) : List.of(theirs, ours))
                        .winner()
                        .map(winner -> winner == seat ? 1.0 : 0.0)
                        .orElse(0.5);
            }
        }
        return points / (2 * deals);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7H 9C 14S    | 8D 9D     |    |            | put 9C
            7H 9H        | 8D 9D     | 6H |            | put 7H
            7C 8S 8H 7H  | 8C 9D 9S  | 6H | 7C 8C      | put 8S
            7C 8H        | 8C 9D     | 6H | 7C 8C      | endturn
            7C 7H        | 8C 9D     | 6H | 7C take    | endturn
            7C 8H        | 8C 9D     |    | 7C 8C      | put 8H
            7C           | 7H 9C 14C |    | 7C         | put 9C
            7C           | 7H 14H    | 6H | 7C         | put 7H
            7C           | 6C 14S    |    | 7C         | take
            """)
    void basicPlaysItsCheapestCard(String attacker, String defender, String deck, String moves, String expected) {
        var match = start(attacker, defender, deck == null ? "" : deck);
        if (moves != null) {
            play(match, moves);
        }

        assertThat(choice("basic", 1, match)).hasToString(expected);
    }

    @Test
    void everyBotButRandomBeatsTheKingOfTrumpsWithTheAceAndDraws() {
        List<String> names = new ArrayList<>(Bots.of(new Durak()).ids());
        names.remove("random");
        assertThat(names).contains("basic", "mcts", "strong");
        for (String name : names) {
            for (int seed = 0; seed < 10; seed++) {
                var match = start("13H", "14H");
                var bot = Bots.named(match.rules(), name, seed);

                assertThat(Bots.playOut(match, List.of(bot, bot)).kind())
                        .as(name)
                        .isEqualTo(Outcome.Kind.DRAW);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "basic", "mcts:20", "strong:20"})
    void whatASeatCannotKnowChangesNoChoice(String bot) {
        Chance random = Chance.seeded(1);
        List<Boolean> differed = new ArrayList<>();
        for (int seed = 0; seed < 3; seed++) {
            var match = Match.start(new Durak(), seed);
            playAtRandom(match, seed, seat -> {
                var other = match.disguise(seat, random, ChanceSource.seeded(0));
                differed.add(!other.reveal().equals(match.reveal()));
                int botSeed = random.below(1000);
                assertThat(choice(bot, botSeed, other)).isEqualTo(choice(bot, botSeed, match));
            });
        }
        assertThat(differed).contains(true);
    }

    @Test
    void mctsBeatsRandom() {
        assertThat(score(new Durak(), "mcts:50", "random", 15)).isGreaterThan(0.8);
    }

    @Test
    void mctsSearchesOneDealOfALongSeries() {
        var match = play(start(DurakOptions.DEFAULT.withSeries(1000), "13H", "14H", ""), "13H");

        for (int seed = 0; seed < 10; seed++) {
            assertThat(choice("mcts:10", seed, match)).hasToString("put 14H");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void strongBeatsBasicEvenOnASmallBudget(boolean throwIn) {
        Durak rules = new Durak(DurakOptions.DEFAULT.withThrowInAfterTake(throwIn));

        assertThat(score(rules, "strong:10", "basic", 30)).isGreaterThan(0.65);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void strongPlaysOnWhenItsAdviceIsIgnoredOrMovesAreTakenBack(boolean throwIn) {
        DurakOptions options = DurakOptions.DEFAULT.withSeries(5).withFirstBoutLimit(2);
        Durak rules = new Durak(options.withThrowInAfterTake(throwIn));
        var match = Match.start(rules, 1);
        var bots = List.of(Bots.named(rules, "strong:3", 1), Bots.named(rules, "strong:3", 2));
        Chance random = Chance.seeded(1);

        while (!match.isOver()) {
            Seat seat = match.toAct();
            var observation = match.observe(seat);
            int asked = random.below(10) == 0 ? seat.other().index() : seat.index();
            DurakMove advice = bots.get(asked).choose(observation);
            assertThat(observation.moves()).contains(advice);
            match.play(seat, random.below(3) == 0 ? observation.sample(random) : advice);
            if (random.below(20) == 0) {
                match.undo();
            }
        }
    }

    @Test
    void strongRefusesAnAbsurdBudget() {
        assertThatThrownBy(() -> Bots.named(new Durak(), "strong:0", 1))
                .isInstanceOf(BadInputException.class)
                .hasMessage("strong takes from 1 to 10000 guesses, not 0");
    }
}
