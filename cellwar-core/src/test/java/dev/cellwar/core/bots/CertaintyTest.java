package dev.cellwar.core.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tree search takes what is certain, and knows luck from certainty. */
class CertaintyTest {
    private static final int MANY = 500;
    private static final int DRAWN = 3;

    record Pick(int number) {}

    /** The result is 0 while the game goes on, or else the winner's number, or {@link #DRAWN}. */
    record State(List<Integer> picks, int result, int secret) {}

    interface Judge {
        int result(List<Integer> picks, int secret, Chance dice);
    }

    /** The seats take turns to pick one of some numbers. */
    private static class Picking implements RuleSet<State, Pick, State> {
        private final int choices;
        private final Judge judge;

        Picking(int choices, Judge judge) {
            this.choices = choices;
            this.judge = judge;
        }

        @Override
        public String id() {
            return "picking";
        }

        @Override
        public int seats() {
            return 2;
        }

        @Override
        public State start(Context context) {
            return new State(List.of(), 0, 0);
        }

        @Override
        public Status status(State state) {
            if (state.result == 0) {
                return Status.turn(Seat.of(1 + state.picks.size() % 2));
            }
            return state.result == DRAWN
                    ? Status.over(Outcome.draw("level"))
                    : Status.won(Seat.of(state.result), "won");
        }

        @Override
        public List<Pick> moves(State state, Seat seat) {
            return IntStream.range(0, choices).mapToObj(Pick::new).toList();
        }

        @Override
        public Refusal check(State state, Seat seat, Pick pick) {
            return null;
        }

        @Override
        public State apply(State state, Seat seat, Pick pick, Context context) {
            List<Integer> picks =
                    Stream.concat(state.picks.stream(), Stream.of(pick.number)).toList();
            return new State(picks, judge.result(picks, state.secret, context), state.secret);
        }

        @Override
        public State view(State state, Seat seat) {
            return new State(state.picks, state.result, 0);
        }

        @Override
        public Secrets<State> secrets() {
            return Secrets.none();
        }
    }

    /** The same, with a secret from 0 to 9. */
    private static final class Guessing extends Picking implements Resampling<State, State> {
        Guessing(int choices, Judge judge) {
            super(choices, judge);
        }

        @Override
        public Secrets<State> secrets() {
            return this::resample;
        }

        @Override
        public State resample(State view, Seat seat, Chance random) {
            return new State(view.picks, view.result, random.below(10));
        }
    }

    private static List<Integer> choices(Picking rules, int iterations) {
        return IntStream.range(0, 10)
                .mapToObj(seed -> Bots.<Pick, State>mcts(seed, iterations)
                        .choose(Match.start(rules, seed).observe(Seat.FIRST))
                        .number())
                .toList();
    }

    @Test
    void takesTheOneWinAmongMoreMovesThanIterations() {
        Judge judge = (picks, secret, dice) -> picks.get(0) == 123 ? 1 : picks.size() < 3 ? 0 : 1 + dice.below(2);

        assertThat(choices(new Picking(MANY, judge), 20)).containsOnly(123);
        assertThat(choices(new Guessing(MANY, judge), 20)).containsOnly(123);
    }

    @Test
    void findsTheOneMoveThatNoReplyBeats() {
        Judge judge = (picks, secret, dice) -> {
            if (picks.size() == 1) {
                return 0;
            }
            return picks.get(0) == 23 ? DRAWN : picks.get(1).equals(picks.get(0)) ? 2 : 1;
        };

        assertThat(choices(new Picking(60, judge), 20)).containsOnly(23);
        assertThat(choices(new Guessing(60, judge), 20)).containsOnly(23);
    }

    /** The first pick wins at once if it is lucky; the second wins for certain, by picking it again. */
    private static int gambleOrWait(List<Integer> picks, boolean isLucky) {
        if (picks.get(0) == 0) {
            return isLucky ? 1 : 2;
        }
        return picks.size() < 3 ? 0 : picks.get(2) == 1 ? 1 : DRAWN;
    }

    @Test
    void prefersAProvedWinToOneThatNearlyEveryDrawGives() {
        Judge judge = (picks, secret, dice) -> gambleOrWait(picks, picks.get(0) == 0 && dice.below(10_000) > 0);

        assertThat(choices(new Picking(2, judge), 300)).containsOnly(1);
    }

    @Test
    void doesNotTakeALuckyGuessForAWin() {
        Judge judge = (picks, secret, dice) -> gambleOrWait(picks, secret < 7);

        assertThat(choices(new Guessing(2, judge), 1000)).containsOnly(1);
    }

    @Test
    void doesNotTakeAnUnluckyDrawOrGuessForALoss() {
        Judge byDice = (picks, secret, dice) -> picks.get(0) == 0 ? (dice.below(10) < 7 ? 1 : 2) : DRAWN;
        Judge bySecret = (picks, secret, dice) -> picks.get(0) == 0 ? (secret < 7 ? 1 : 2) : DRAWN;

        assertThat(choices(new Picking(2, byDice), 1000)).containsOnly(0);
        assertThat(choices(new Guessing(2, bySecret), 1000)).containsOnly(0);
    }
}
