package dev.cellwar.lab.solving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UndeclaredSecretTest {
    /** The second player wins by naming the first one's side. No view shows it, and the rules declare no secret. */
    record Pennies(boolean isSaidAloud) implements RuleSet<Pennies.State, Pennies.Side, Integer> {
        enum Side {
            HEADS,
            TAILS
        }

        record State(List<Side> sides) {}

        record Said(Side side) {}

        @Override
        public String id() {
            return "pennies";
        }

        @Override
        public State start(Context context) {
            return new State(List.of());
        }

        @Override
        public Status status(State state) {
            return state.sides.size() < 2
                    ? Status.turn(Seat.of(state.sides.size() + 1))
                    : Status.won(state.sides.get(0) == state.sides.get(1) ? Seat.SECOND : Seat.FIRST, "shown");
        }

        @Override
        public List<Side> moves(State state, Seat seat) {
            return List.of(Side.values());
        }

        @Override
        public State apply(State state, Seat seat, Side side, Context context) {
            if (isSaidAloud) {
                context.emit(Seats.ALL, new Said(side));
            }
            return new State(
                    Stream.concat(state.sides.stream(), Stream.of(side)).toList());
        }

        @Override
        public Integer view(State state, Seat seat) {
            return state.sides.size();
        }

        @Override
        public Secrets<State> secrets() {
            return Secrets.none();
        }
    }

    private static long guessed(Pennies rules, Pennies.Side side) {
        var solution = Analysis.of(rules).solve();
        var match = Match.start(rules, 1);
        match.play(Seat.FIRST, side);
        return IntStream.range(0, 200)
                .filter(seed -> solution.bot(seed).choose(match.observe(Seat.SECOND)) == side)
                .count();
    }

    @Test
    void whatASeatNeitherSeesNorHearsIsHidden() {
        assertThat(Analysis.of(new Pennies(false)).solve().values().get(0)).isCloseTo(0.5, within(1e-4));
        assertThat(guessed(new Pennies(false), Pennies.Side.TAILS)).isBetween(70L, 130L);
    }

    @Test
    void whatItHasHeardIsNot() {
        assertThat(Analysis.of(new Pennies(true)).solve().values()).containsExactly(0.0, 1.0);
        assertThat(guessed(new Pennies(true), Pennies.Side.TAILS)).isEqualTo(200);
    }
}
