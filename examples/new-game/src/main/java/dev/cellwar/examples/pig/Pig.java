package dev.cellwar.examples.pig;

import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Help;
import java.util.List;

@Help("Pig: roll the die as often as you dare, then hold to bank it all. A 1 loses the turn's points. 100 wins.")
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

    public record Rolled(Seat seat, int die) {}

    public record Banked(Seat seat, int points) {}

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
            if (context.isWatched()) {
                context.emit(Seats.ALL, new Banked(seat, state.turnPoints));
            }
            return state.bank(state.turnPoints);
        }
        int die = context.roll(6);
        if (context.isWatched()) {
            context.emit(Seats.ALL, new Rolled(seat, die));
        }
        return die == 1 ? state.bank(0) : new State(seat, state.moverScore, state.otherScore, state.turnPoints + die);
    }
}
