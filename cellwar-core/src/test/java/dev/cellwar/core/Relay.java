package dev.cellwar.core;

import java.util.ArrayList;
import java.util.List;

/**
 * A game whose departures draw, with bounds and counts that depend on the state, and whose state lists
 * all that it drew. A turn is a run of rolls that ends with a pass.
 */
record Relay(boolean rollsBackLeaversTurn) implements OpenRuleSet<Relay.State, Relay.Move>, Leaving<Relay.State> {
    enum Move {
        ROLL,
        PASS
    }

    record State(Seat mover, Seats present, List<Integer> drawn) {
        State drawing(Seat next, Seats left, int count, Context context) {
            List<Integer> all = new ArrayList<>(drawn);
            for (int i = 0; i < count; i++) {
                all.add(context.below(1_000_000 + all.size()));
            }
            return new State(next, left, List.copyOf(all));
        }
    }

    @Override
    public String id() {
        return "relay";
    }

    @Override
    public int seats() {
        return 5;
    }

    @Override
    public State start(Context context) {
        return new State(Seat.FIRST, Seats.first(seats()), List.of());
    }

    @Override
    public Status status(State state) {
        return state.present.size() == 1 ? Status.won(state.mover, "stayed") : Status.turn(state.mover);
    }

    @Override
    public List<Move> moves(State state, Seat seat) {
        return List.of(Move.values());
    }

    @Override
    public State apply(State state, Seat seat, Move move, Context context) {
        return state.drawing(move == Move.PASS ? state.present.after(seat) : seat, state.present, 1, context);
    }

    @Override
    public State leave(State state, Seat seat, Departure departure, Context context) {
        Seats rest = state.present.without(seat);
        Seat next = seat == state.mover ? rest.after(seat) : state.mover;
        return state.drawing(next, rest, state.drawn.size() % 3, context);
    }
}
