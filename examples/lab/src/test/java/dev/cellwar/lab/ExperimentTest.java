package dev.cellwar.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ExperimentTest {
    private static final Contest THREE = new Contest(3, true);
    private static final Experiment TOURNAMENT = Experiment.tournament(THREE.between(0, 100, 200, 300), 5);

    private static Results play(Experiment experiment, long from, long games, int threads) {
        return experiment.start(from, games, threads, new Run.Listener() {}).await();
    }

    private static JsonNode untimed(Results results) {
        return ((ObjectNode) results.json()).without(List.of("seconds", "thinking_seconds"));
    }

    private static Results saved(Results results) {
        return Results.read(Json.parse(results.json().toString()));
    }

    @Test
    void threadsAndRangesChangeNoDigitEvenInTheMiddleOfADeal() {
        JsonNode whole = untimed(play(TOURNAMENT, 0, 500, 1));

        assertThat(untimed(play(TOURNAMENT, 0, 500, 5))).isEqualTo(whole);
        assertThat(untimed(saved(play(TOURNAMENT, 101, 399, 2))
                        .plus(saved(play(TOURNAMENT, 0, 100, 1)))
                        .plus(saved(play(TOURNAMENT, 100, 1, 1)))))
                .hasToString(whole.toString());
    }

    @Test
    void storedResultsStillOpen() throws IOException {
        JsonNode stored = Json.parse(Files.readString(
                Path.of(System.getProperty("cellwar.root"), "examples/lab/src/test/resources/tallies-1.json")));

        JsonNode read = Results.read(stored).json();

        assertThat(read.get("tallies")).hasToString(stored.get("tallies").toString());
        assertThat(read.at("/players/0/low").asDouble())
                .isCloseTo(stored.at("/players/0/low").asDouble(), within(1e-6));
    }

    @Test
    void overlappingAndUnlikeResultsAreRefused() {
        Results first = play(TOURNAMENT, 0, 10, 1);

        assertThatThrownBy(() -> first.plus(play(TOURNAMENT, 9, 5, 1))).hasMessageContaining("games 9 to 9");
        assertThatThrownBy(() -> first.plus(play(TOURNAMENT.withMaxMoves(9), 10, 5, 1)))
                .hasMessageContaining("limit of moves");
        assertThatThrownBy(() -> first.plus(play(Experiment.tournament(THREE.between(0, 100, 200, 300), 6), 10, 5, 1)))
                .hasMessageContaining("seed");
        assertThatThrownBy(() -> first.plus(play(Experiment.tournament(THREE.between(0, 100, 200), 5), 10, 5, 1)))
                .hasMessageContaining("players");
    }

    @Test
    void everyPlayerHasEverySeatOfADealAndEveryOrderComesUp() {
        Map<List<Integer>, Set<String>> seated = new HashMap<>();
        Set<List<Integer>> orders = new HashSet<>();
        TOURNAMENT
                .start(0, 60, 1, new Run.Listener() {
                    @Override
                    public void onGame(GameId game, Match<?, ?> match) {
                        orders.add(game.seating());
                        Seat.first(3)
                                .forEach(seat -> seated.computeIfAbsent(
                                                match.log().get(0).draws(), deal -> new HashSet<>())
                                        .add(seat + game.playerIn(seat)));
                    }
                })
                .await();

        assertThat(seated.values()).hasSize(4 * 20).allMatch(pairs -> pairs.size() == 9);
        assertThat(orders).hasSize(6);
    }

    @Test
    void aPerfectRecordHasAFiniteRatingThatIsClearlyAhead() {
        List<Estimate> ratings = Experiment.tournament(new Contest(2, true).between(0, 20_000), 1)
                .play(100)
                .ratings();

        assertThat(ratings.get(1).value() - ratings.get(0).value()).isCloseTo(400 * Math.log10(201), within(1e-6));
        assertThat(ratings.get(1).low()).isPositive();
        assertThat(Experiment.tournament(
                                new Contest(2, true)
                                        .between(IntStream.range(0, 12)
                                                .map(i -> i * 9000)
                                                .toArray()),
                                1)
                        .play(100)
                        .ratings())
                .allMatch(rating -> Double.isFinite(rating.high() - rating.low()))
                .isSortedAccordingTo(Comparator.comparingDouble(Estimate::value));
    }

    @Test
    void theFirstFaultIsTheOneReportedOnAnyThreads() {
        Entrant<Contest.Bid, Contest.State> faulty =
                Entrant.of("faulty", seed -> seen -> new Contest.Bid(Math.floorMod(1, Math.floorMod(seed, 900))));
        Experiment experiment = Experiment.simulation(new Lineup<>(new Contest(1, true), List.of(faulty)), 1);
        long first = LongStream.range(0, 1 << 20)
                .filter(game -> Math.floorMod(Chance.derive(Chance.derive(1, game), 1), 900) == 0)
                .findFirst()
                .orElseThrow();

        for (int threads : new int[] {1, 8}) {
            assertThatThrownBy(() -> play(experiment, 0, 1 << 30, threads))
                    .hasMessage("game " + first + ", in the turn of faulty");
        }
    }

    @Test
    void gamesWithoutScoresGiveNullsAndNoNonsense() {
        Results results = TOURNAMENT.withMaxMoves(1).play(4);

        assertThat(saved(results).json().get("by_seat")).hasToString("[null,null,null]");
        assertThat(results.report().html()).doesNotContain("NaN");
    }

    @Test
    void namesStayText() {
        String name = "=\"><script>&";
        Lineup<Contest.Bid, Contest.State> lineup = new Lineup<>(
                new Contest(2, true), Collections.nCopies(2, Entrant.of(name, seed -> seen -> new Contest.Bid(0))));
        Results sweep = Experiment.sweep(List.of(new Variable(name, List.of(name, "-3"))), values -> lineup, 1)
                .play(4);

        for (Results results : List.of(sweep, Experiment.tournament(lineup, 1).play(4))) {
            assertThat(results.report().html()).doesNotContain("<script").contains("=&quot;&gt;&lt;script&gt;&amp;");
        }
        assertThat(sweep.csv().lines().map(line -> line.substring(0, 3))).containsExactly("\"'=", "\"'=", "-3,");
    }

    @Test
    void valuesAreListsAndRanges() {
        assertThat(Variable.parse(" k = 1..3, 10..20:5 ,a b,").values())
                .containsExactly("1", "2", "3", "10", "15", "20", "a b");
        assertThat(Variable.parse("k=0.3..-0.1:0.2").values()).containsExactly("0.3", "0.1", "-0.1");
        for (String bad : List.of("k", "=1", "k=", "k=1..", "k=1..x", "k=1..5:0", "k=1,1", "k=1..99999999999")) {
            assertThatThrownBy(() -> Variable.parse(bad)).as(bad).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void aCrossingSpansItsNoiseAndNoiseAloneIsNotCertain() {
        assertThat(crossings(10, 30, 70, 90, 20)).containsExactly(new Crossing(1, 2, true), new Crossing(3, 4, true));
        assertThat(crossings(10, 48, 52, 49, 51, 90)).containsExactly(new Crossing(1, 4, true));
        assertThat(crossings(10, 50, 90)).containsExactly(new Crossing(0, 2, true));
        assertThat(crossings(48, 52)).containsExactly(new Crossing(0, 1, false));
        assertThat(crossings(10, 40)).isEmpty();
    }

    private static List<Crossing> crossings(int... percents) {
        return Crossing.find(Arrays.stream(percents)
                .mapToObj(wins -> Estimate.share(wins, 100))
                .toList());
    }

    @Test
    void aSumIsExactForLargeAndSmallTerms() {
        Sum sum = new Sum();
        DoubleStream.of(1e300, -0.25, 1e17, 3, -1e300, -1e17).forEach(sum::add);

        assertThat(Sum.fromJson(sum.jsonForm()).jsonForm()).isEqualTo("2.75");
    }
}
