package dev.cellwar.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Relay.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Going back costs the same however long the match is, and gives what playing the whole log gives. */
class CheckpointsTest {
    enum Step {
        ON,
        FAIL
    }

    /** Adds up dice, and counts the calls that change a state. */
    static final class Counted implements OpenRuleSet<Integer, Step>, Leaving<Integer> {
        long calls;

        @Override
        public String id() {
            return "counted";
        }

        @Override
        public int seats() {
            return 3;
        }

        @Override
        public Integer start(Context context) {
            calls++;
            return 0;
        }

        @Override
        public Status status(Integer sum) {
            return Status.turn(Seat.FIRST);
        }

        @Override
        public List<Step> moves(Integer sum, Seat seat) {
            return List.of(Step.values());
        }

        @Override
        public Integer apply(Integer sum, Seat seat, Step step, Context context) {
            calls++;
            if (step == Step.FAIL) {
                throw new IllegalStateException("failed");
            }
            return sum + context.roll(6);
        }

        @Override
        public Integer leave(Integer sum, Seat seat, Departure departure, Context context) {
            return apply(sum, seat, Step.ON, context);
        }
    }

    private static long cost(int length, Consumer<Match<Step, Integer>> work) {
        Counted rules = new Counted();
        var match = Match.start(rules, 1);
        for (int i = 0; i < length; i++) {
            match.play(Seat.FIRST, Step.ON);
        }
        assertThat(rules.calls).isEqualTo(1 + length);
        work.accept(match);
        return rules.calls - 1 - length;
    }

    private static void undoAll(Match<Step, Integer> match) {
        for (int left = match.length() - match.departed().size() - 1; left > 0; left--) {
            assertThat(match.undo()).isTrue();
        }
        assertThat(match.undo()).isFalse();
    }

    private static void rollAllBack(Match<Step, Integer> match) {
        for (int length = match.length() - 1; length > 0; length--) {
            match.rollback(length);
        }
    }

    private static Consumer<Match<Step, Integer>> afterADeparture(Consumer<Match<Step, Integer>> work) {
        return match -> {
            match.leave(Seat.SECOND, Departure.LEFT);
            work.accept(match);
        };
    }

    private static Consumer<Match<Step, Integer>> atRandom(BiConsumer<Match<Step, Integer>, Integer> seek) {
        return match -> {
            int length = match.length();
            Chance random = Chance.seeded(1);
            for (int i = 0; i < length; i++) {
                seek.accept(match, random.roll(length));
            }
        };
    }

    static Stream<Named<Consumer<Match<Step, Integer>>>> waysBack() {
        return Stream.of(
                Named.of("undoing", CheckpointsTest::undoAll),
                Named.of("undoing under a departure", afterADeparture(CheckpointsTest::undoAll)),
                Named.of("rolling back", CheckpointsTest::rollAllBack),
                Named.of("rolling back under a departure", afterADeparture(CheckpointsTest::rollAllBack)),
                Named.of("rolling to and fro", atRandom(Match::rollback)),
                Named.of("seeking", atRandom((match, length) -> match.forkAt(length, ChanceSource.scripted()))),
                Named.of(
                        "failing",
                        atRandom((match, length) -> assertThatThrownBy(() -> match.play(Seat.FIRST, Step.FAIL))
                                .isInstanceOf(PluginException.class))));
    }

    @ParameterizedTest
    @MethodSource("waysBack")
    void tenTimesTheLengthCostsAtMostFifteenTimesTheCalls(Consumer<Match<Step, Integer>> work) {
        for (int length : List.of(30, 100, 500)) {
            assertThat(cost(10 * length, work)).isLessThanOrEqualTo(15 * cost(length, work));
        }
    }

    @Test
    void aMatchWithMoreCheckpointsThanFitStillRollsBackCheaply() {
        assertThat(cost(200_000, CheckpointsTest::rollAllBack)).isLessThan(10 * 200_000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyMomentOfALongHistoryComesBackAsItWas(boolean undoesTurns) {
        for (int seed = 0; seed < 30; seed++) {
            Chance random = Chance.seeded(seed);
            var match = Match.start(new Relay(undoesTurns), seed);
            // By the log's length, what was shown when the log was that long.
            var shown = new TreeMap<>(Map.of(1, match.reveal()));
            for (int change = 0; change < 300; change++) {
                int kind = random.below(60);
                if (kind < 3 || match.isOver()) {
                    match.rollback(Math.max(1, match.length() - random.below(40)));
                } else if (kind < 9) {
                    match.undo();
                    shown.tailMap(Math.max(2, match.length() - match.departed().size()))
                            .clear();
                } else if (kind == 9 && match.departed().size() < 3) {
                    match.leave(random.pick(match.reveal().present().list()), Departure.LEFT);
                } else {
                    match.play(match.toAct(), random.below(4) == 0 ? Move.PASS : Move.ROLL);
                }
                shown.put(match.length(), match.reveal());

                int length = random.pick(new ArrayList<>(shown.keySet()));
                assertThat(match.forkAt(length, ChanceSource.scripted()).reveal())
                        .isEqualTo(shown.get(length));
            }
            assertThat(Match.resume(match.rules(), match.log(), ChanceSource.scripted())
                            .reveal())
                    .isEqualTo(match.reveal());
        }
    }
}
