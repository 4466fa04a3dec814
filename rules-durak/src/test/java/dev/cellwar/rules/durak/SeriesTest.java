package dev.cellwar.rules.durak;

import static dev.cellwar.rules.durak.Deals.A;
import static dev.cellwar.rules.durak.Deals.D;
import static dev.cellwar.rules.durak.Deals.play;
import static dev.cellwar.rules.durak.Deals.playAtRandom;
import static dev.cellwar.rules.durak.Deals.start;
import static dev.cellwar.rules.durak.Deals.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SeriesTest {
    @Test
    void aSeriesIsTenDealsScoredByDealsWon() {
        var rules = Options.withTyped(new Durak(), Map.of("series", "true"));
        List<Optional<Seat>> results = new ArrayList<>();
        for (int seed = 0; seed < 20; seed++) {
            var match = Match.start(rules, seed);
            List<Optional<Seat>> winners = new ArrayList<>();
            match.listen(A, fact -> {
                if (fact instanceof DurakEvent.DealEnded ended) {
                    winners.add(ended.winner());
                }
            });

            playAtRandom(match, seed, seat -> {});

            int first = (int) winners.stream().filter(Optional.of(A)::equals).count();
            int second = (int) winners.stream().filter(Optional.of(D)::equals).count();
            Optional<Seat> winner = first == second ? Optional.empty() : Optional.of(first > second ? A : D);
            assertThat(winners).hasSize(10);
            assertThat(view(match, A).score()).isEqualTo(new Score(10, List.of(first, second), 10 - first - second));
            assertThat(match.outcome().orElseThrow().winner()).isEqualTo(winner);
            results.add(winner);
        }
        assertThat(results).contains(Optional.of(A), Optional.of(D), Optional.empty());
    }

    @Test
    void theNextDealIsShuffledAfresh() {
        var match = play(start(DurakOptions.DEFAULT.withSeries(2).withFirstBoutLimit(5), "8C", "7C", ""), "8C take e");

        DurakView view = view(match, A);
        assertThat(view.score()).isEqualTo(new Score(2, List.of(1, 0), 0));
        assertThat(view.deckSize()).isEqualTo(24);
        assertThat(view.opponentKnown()).isEmpty();
        assertThat(view.movesMade()).isZero();
        assertThat(view.attackLimit()).isEqualTo(5);
    }

    @Test
    void theWinnerLeadsTheNextDealOnlyIfThatIsChosen() {
        assertThat(nextLeaders(true, "7C 9D", "7C 8C endturn")).containsOnly(D);
        assertThat(nextLeaders(false, "7C 9D", "7C 8C endturn")).containsOnly(A, D);
    }

    @Test
    void afterADrawTheLowestTrumpLeads() {
        assertThat(nextLeaders(true, "7C", "7C 8C endturn")).isEqualTo(nextLeaders(false, "7C", "7C 8C endturn"));
    }

    private static List<Seat> nextLeaders(boolean winnerLeads, String attacker, String moves) {
        Durak rules = new Durak(DurakOptions.DEFAULT
                .withSeries()
                .withWinnerLeads(winnerLeads)
                .withPosition(Position.endgame(attacker, "8C", "6H")));
        return LongStream.range(0, 20)
                .mapToObj(seed -> play(Match.start(rules, seed), moves).toAct())
                .toList();
    }

    @Test
    void leavingLosesTheSeriesEvenFromAhead() {
        var match = play(start(DurakOptions.DEFAULT.withSeries(), "8C", "7C", ""), "8C take endturn");

        match.leave(A, Departure.TIMEOUT);

        assertThat(match.outcome().orElseThrow().winner()).contains(D);
    }
}
