package dev.cellwar.core;

import static dev.cellwar.core.Seat.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a rule set throws, from wherever, it is named and the match is as it was. */
class FaultsTest {
    private static final class Fragile
            implements RuleSet<Integer, Seat, Integer>,
                    Leaving<Integer>,
                    Revealing<Integer, Integer>,
                    Resampling<Integer, Integer> {
        String failsIn = "";
        Throwable fault;

        @SuppressWarnings("unchecked")
        private <T, E extends Throwable> T in(String method, T result) throws E {
            if (method.equals(failsIn)) {
                failsIn = "";
                throw (E) fault;
            }
            return result;
        }

        @Override
        public String id() {
            return "fragile";
        }

        @Override
        public Integer start(Context context) {
            return in("start", context.below(100));
        }

        @Override
        public Status status(Integer state) {
            return in("status", Status.turn(FIRST));
        }

        @Override
        public int round(Integer state) {
            return in("round", 1);
        }

        @Override
        public List<Seat> moves(Integer state, Seat seat) {
            return in("moves", Moves.lazy(1, index -> in("a lazy move", FIRST)));
        }

        @Override
        public boolean listsAllMoves(Integer state, Seat seat) {
            return in("listsAllMoves", true);
        }

        @Override
        public Integer apply(Integer state, Seat seat, Seat move, Context context) {
            return in("apply", state + context.below(100));
        }

        @Override
        public Integer leave(Integer state, Seat seat, Departure departure, Context context) {
            return in("leave", state + context.below(100));
        }

        @Override
        public Integer view(Integer state, Seat seat) {
            return in("view", state);
        }

        @Override
        public Integer reveal(Integer state) {
            return in("reveal", state);
        }

        @Override
        public Integer resample(Integer view, Seat seat, Chance random) {
            return in("resample", view);
        }

        @Override
        public Secrets<Integer> secrets() {
            return (state, viewer, random) -> in("disguise", state);
        }
    }

    record Call(String failsIn, Consumer<Match<Seat, Integer>> call) {}

    static Stream<Call> calls() {
        Chance random = Chance.seeded(1);
        return Stream.of(
                new Call("start", match -> Match.start(match.rules(), 1)),
                new Call("start", Match::undo),
                new Call("apply", match -> match.rollback(2)),
                new Call("leave", Match::undo),
                new Call("leave", match -> match.rollback(1)),
                new Call("leave", match -> match.leave(FIRST, Departure.LEFT)),
                new Call("apply", match -> match.play(FIRST, FIRST)),
                new Call("status", match -> match.play(FIRST, FIRST)),
                new Call("moves", match -> match.check(FIRST, FIRST)),
                new Call("moves", match -> match.observe(FIRST).moves()),
                new Call("moves", match -> match.observe(FIRST).sample(random)),
                new Call(
                        "a lazy move",
                        match -> List.copyOf(match.observe(FIRST).moves()).forEach(Seat::number)),
                new Call("listsAllMoves", match -> match.observe(FIRST).listsAllMoves()),
                new Call("view", match -> match.observe(FIRST).view()),
                new Call("resample", match -> match.observe(FIRST).imagine(random)),
                new Call("round", Match::round),
                new Call("reveal", Match::reveal),
                new Call("disguise", match -> match.disguise(FIRST, random, ChanceSource.seeded(1))));
    }

    private final Fragile rules = new Fragile();

    private Match<Seat, Integer> underWay() {
        var match = Match.start(rules, 1);
        match.play(FIRST, FIRST);
        match.leave(Seat.SECOND, Departure.LEFT);
        return match;
    }

    private void assertUnchanged(Match<Seat, Integer> match) {
        var twin = underWay();
        List.of(match, twin).forEach(each -> each.play(FIRST, FIRST));

        assertThat(match.log()).isEqualTo(twin.log());
        assertThat((Object) match.canonicalJson()).isEqualTo(twin.canonicalJson());
    }

    @ParameterizedTest
    @MethodSource("calls")
    void theRuleSetIsNamedAndNothingChanges(Call call) {
        for (Throwable fault : List.of(
                new ArithmeticException("boom"),
                new BadInputException("there is no player 9"),
                new Error("boom"),
                new StackOverflowError(),
                new IOException("from another JVM language"))) {
            var match = underWay();
            rules.fault = fault;
            rules.failsIn = call.failsIn;

            assertThatThrownBy(() -> call.call.accept(match))
                    .isInstanceOf(PluginException.class)
                    .hasMessageContaining("rule set fragile")
                    .hasCauseReference(fault);
            assertUnchanged(match);
        }
    }

    @Test
    void runningOutOfMemoryAndADeliberateRefusalAreNotTheRuleSetsFault() {
        for (Throwable fault : List.of(new OutOfMemoryError(), new RefusedException(Refusal.invalid("too late")))) {
            var match = underWay();
            rules.fault = fault;
            rules.failsIn = "apply";

            assertThatThrownBy(() -> match.play(FIRST, FIRST)).isSameAs(fault);
            assertUnchanged(match);
        }
    }

    @Test
    void theRuleSetIsNamedWhenAGuessAsksForItsSecrets() {
        RuleSet<Integer, Seat, Integer> open = new OpenRuleSet<>() {
            @Override
            public String id() {
                return "open";
            }

            @Override
            public Integer start(Context context) {
                return 0;
            }

            @Override
            public Status status(Integer state) {
                return Status.turn(FIRST);
            }

            @Override
            public List<Seat> moves(Integer state, Seat seat) {
                return List.of(FIRST);
            }

            @Override
            public Integer apply(Integer state, Seat seat, Seat move, Context context) {
                return state;
            }

            @Override
            public Secrets<Integer> secrets() {
                throw new UnsupportedOperationException();
            }
        };

        assertThatThrownBy(() -> Match.start(open, 1).observe(FIRST).imagine(Chance.seeded(1)))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("rule set open");
    }

    @Test
    void aNullArgumentChangesNothingEvenWhenNobodyMayAct() {
        var match = Match.start(new Race(), 1);
        assertThatThrownBy(() -> match.leave(FIRST, null)).isInstanceOf(NullPointerException.class);
        match.leave(FIRST, Departure.LEFT);
        Object over = match.canonicalJson();

        assertThatThrownBy(() -> match.play(null, new Race.Roll(1))).isInstanceOf(NullPointerException.class);
        assertThatThrownBy(() -> match.observe(null)).isInstanceOf(NullPointerException.class);

        assertThat((Object) match.canonicalJson()).isEqualTo(over);
        assertThat(match.length()).isEqualTo(2);
    }
}
