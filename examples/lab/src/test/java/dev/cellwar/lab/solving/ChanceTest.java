package dev.cellwar.lab.solving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChanceTest {
    /** The set-up draws a number, and that is the first player's score. */
    record Lottery(ToIntFunction<Chance> drawing) implements OpenRuleSet<Lottery.Drawn, Seat>, Scoring<Lottery.Drawn> {
        record Drawn(int number) {}

        @Override
        public String id() {
            return "lottery";
        }

        @Override
        public Drawn start(Context context) {
            return new Drawn(drawing.applyAsInt(context));
        }

        @Override
        public Status status(Drawn state) {
            return Status.byScores(this, state, "drawn");
        }

        @Override
        public List<Seat> moves(Drawn state, Seat seat) {
            return List.of();
        }

        @Override
        public Drawn apply(Drawn state, Seat seat, Seat move, Context context) {
            return state;
        }

        @Override
        public double score(Drawn state, Seat seat) {
            return seat == Seat.FIRST ? state.number : -state.number;
        }

        @Override
        public Range scoreRange() {
            return new Range(-1000, 1000);
        }
    }

    private static void assertWalked(int results, double mean, ToIntFunction<Chance> drawing) {
        GameSize size = Analysis.of(new Lottery(drawing)).explore();

        assertThat(size.positions()).isEqualTo(results);
        assertThat(size.complete()).isTrue();
        assertThat(Analysis.of(new Lottery(drawing)).solve().values().get(0)).isCloseTo(mean, within(1e-9));
    }

    private static int rollUntil(Chance random, int sides, IntPredicate isGood) {
        int die = random.roll(sides);
        while (!isGood.test(die)) {
            die = random.roll(sides);
        }
        return die;
    }

    private static List<Integer> shuffled(Chance random, IntStream cards) {
        List<Integer> deck = new ArrayList<>(cards.boxed().toList());
        random.shuffle(deck);
        return deck;
    }

    @Test
    void equalResultsAreMerged() {
        assertWalked(16, 10.5, random -> random.roll(6) + random.roll(6) + random.roll(6));
    }

    @Test
    void aDieIsRolledAgainUntilItSuits() {
        assertWalked(5, 4, random -> rollUntil(random, 6, die -> die > 1));
        assertWalked(5, 3, random -> rollUntil(random, 6, die -> die < 6));
        assertWalked(2, 30, random -> rollUntil(random, 50, die -> die % 20 == 0));
    }

    @Test
    void loopsMayFollowEachOther() {
        assertWalked(3, 3.75, random -> {
            Set<Integer> cells = new HashSet<>();
            while (cells.size() < 3) {
                cells.add(random.roll(4));
            }
            return Collections.max(cells) + (cells.contains(1) ? 0 : 1) - (cells.contains(2) ? 0 : 1);
        });
    }

    @Test
    void aTryMayTakeSeveralDraws() {
        assertWalked(5, 14.0 / 3, random -> {
            while (true) {
                int one = random.roll(6);
                int other = random.roll(6);
                if (one != other) {
                    return Math.max(one, other);
                }
            }
        });
        assertWalked(
                2,
                3.5,
                random -> Stream.generate(() ->
                                shuffled(random, IntStream.rangeClosed(1, 4)).get(0))
                        .filter(top -> top > 2)
                        .findFirst()
                        .orElseThrow());
    }

    @Test
    void aLoopThatGivesUpIsNotTakenForAnEndlessOne() {
        assertWalked(
                2, 1 - Math.pow(0.5, 8), random -> IntStream.range(0, 8).anyMatch(i -> random.below(2) == 1) ? 1 : 0);
        var longShots = new Lottery(random -> IntStream.range(0, 45).anyMatch(i -> random.below(3) == 0) ? 1 : 0);

        assertThatThrownBy(Analysis.of(longShots)::solve).hasMessageContaining("gives up after many tries");
    }

    @Test
    void anExplodingDieIsFollowedUntilItsOddsAreNegligible() {
        var analysis = Analysis.of(new Lottery(random -> {
            int total = 0;
            for (int die = 6; die == 6; total += die) {
                die = random.roll(6);
            }
            return total;
        }));

        assertThat(analysis.solve().values().get(0)).isCloseTo(4.2, within(1e-9));
        assertThat(analysis.explore().complete()).isFalse();
    }

    @Test
    void equalCardsAndGreatWeightsAreWalkedOnce() {
        assertWalked(
                2,
                0.1,
                random -> shuffled(random, IntStream.range(0, 20).map(card -> card < 2 ? 1 : 0))
                        .get(0));
        assertWalked(2, 2.5, random -> random.pickWeighted(List.of(0, 1, 3), number -> number * 100_000_000));
    }

    @Test
    void aWholeDeckIsRefusedAtOnce() {
        assertThatThrownBy(Analysis.of(new Lottery(
                        random -> shuffled(random, IntStream.range(0, 52)).get(0)))::explore)
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("about 8e+67 ways");
    }
}
