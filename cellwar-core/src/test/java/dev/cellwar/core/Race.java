package dev.cellwar.core;

import dev.cellwar.core.json.Help;
import java.util.List;
import java.util.stream.IntStream;

/** A small game for the core's tests: players add dice to one total, and whoever reaches the goal wins. */
public record Race(Settings options) implements OpenRuleSet<Race.State, Race.Move>, Configurable<Race.Settings> {
    public record Settings(@Help("The total to reach") int goal, int playerCount, List<Integer> extras, boolean loud) {}

    public record State(Seat mover, int total) {}

    public sealed interface Move {}

    public record Roll(int diceCount) implements Move {}

    public record PassTurn() implements Move {}

    /** Draws, tells and then throws. */
    public record Fumble() implements Move {}

    public record Rolled(int pips) {}

    public Race() {
        this(new Settings(30, 2, List.of(), false));
    }

    @Override
    public Race with(Settings options) {
        return new Race(options);
    }

    @Override
    public String id() {
        return "race";
    }

    @Override
    public int seats() {
        return options.playerCount;
    }

    @Override
    public State start(Context context) {
        return new State(Seat.FIRST, context.below(2));
    }

    @Override
    public Status status(State state) {
        return state.total >= options.goal ? Status.won(state.mover, "reached the goal") : Status.turn(state.mover);
    }

    @Override
    public List<Move> moves(State state, Seat seat) {
        return List.of(new Roll(1), new Roll(2), new PassTurn());
    }

    @Override
    public Refusal check(State state, Seat seat, Move move) {
        return move instanceof Fumble ? null : OpenRuleSet.super.check(state, seat, move);
    }

    @Override
    public State apply(State state, Seat seat, Move move, Context context) {
        int dice = move instanceof Roll roll ? roll.diceCount : move instanceof Fumble ? 1 : 0;
        int pips = IntStream.range(0, dice).map(die -> context.roll(6)).sum();
        context.emit(Seats.of(seat), new Rolled(pips));
        if (move instanceof Fumble) {
            throw new IllegalStateException("dropped the dice");
        }
        int total = state.total + pips;
        return new State(total >= options.goal ? seat : seat.next(seats()), total);
    }
}
