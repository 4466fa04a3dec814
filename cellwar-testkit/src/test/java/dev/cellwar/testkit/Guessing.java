package dev.cellwar.testkit;

import dev.cellwar.core.Context;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import java.util.List;
import java.util.stream.IntStream;

/** A lawful game to plant faults in: players take turns to guess a hidden number. */
final class Guessing implements RuleSet<Guessing.State, Guessing.Guess, Guessing.View> {
    static final int NUMBERS = 20;

    /** The array lets a test change a state in place, which honest rules never do. */
    @SuppressWarnings("ArrayRecordComponent")
    record State(int secret, int[] guesses, boolean found) {
        Seat mover() {
            return Seat.of(1 + guesses[0] % 2);
        }
    }

    record Guess(int number) {}

    record View(int guesses) {}

    @Override
    public String id() {
        return "guessing";
    }

    @Override
    public State start(Context context) {
        return new State(context.below(NUMBERS), new int[1], false);
    }

    @Override
    public Status status(State state) {
        return state.found ? Status.won(state.mover().other(), "guessed it") : Status.turn(state.mover());
    }

    @Override
    public List<Guess> moves(State state, Seat seat) {
        return IntStream.range(0, NUMBERS)
                .filter(number -> number != state.guesses[0])
                .mapToObj(Guess::new)
                .toList();
    }

    @Override
    public State apply(State state, Seat seat, Guess move, Context context) {
        return new State(state.secret, new int[] {state.guesses[0] + 1}, move.number == state.secret);
    }

    @Override
    public View view(State state, Seat seat) {
        return new View(state.guesses[0]);
    }

    @Override
    public Secrets<State> secrets() {
        return (state, viewer, random) -> new State(random.below(NUMBERS), state.guesses, state.found);
    }
}
