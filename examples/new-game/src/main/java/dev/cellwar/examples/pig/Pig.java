package dev.cellwar.examples.pig;

import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import java.util.List;

/** Roll a die as often as you dare, then hold to bank it all. A 1 loses the turn's points. 100 wins. */
public final class Pig implements OpenRuleSet<Pig.State, Pig.Move> {
    private static final List<Move> MOVES = List.of(Move.ROLL, Move.HOLD);

    public enum Move {
        ROLL,
        HOLD
    }

    public record State(Seat mover, int moverScore, int otherScore, int turnPoints) {
        State bank(int points) {
            return new State(mover.other(), otherScore, moverScore + points, 0);
        }
    }

    @Override
    public String id() {
        return "pig";
    }

    @Override
    public State start(Context context) {
        return new State(Seat.FIRST, 0, 0, 0);
    }

    @Override
    public Status status(State state) {
        return state.otherScore >= 100 ? Status.won(state.mover.other(), "banked 100") : Status.turn(state.mover);
    }

    @Override
    public List<Move> moves(State state, Seat seat) {
        return MOVES;
    }

    @Override
    public State apply(State state, Seat seat, Move move, Context context) {
        if (move == Move.HOLD) {
            return state.bank(state.turnPoints);
        }
        int die = context.roll(6);
        return die == 1 ? state.bank(0) : new State(seat, state.moverScore, state.otherScore, state.turnPoints + die);
    }
}
