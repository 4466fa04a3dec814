package dev.cellwar.testkit.planted;

import dev.cellwar.core.Context;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.core.Stepping;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Secrets that move, and that chance makes in mid-game. Each night the host sets a trap that nobody sees;
 * the fox hides in a den, and the hunter searches one. A fox that is found or trapped loses.
 */
class Hunt implements RuleSet<Hunt.State, Hunt.Den, Hunt.View>, Stepping<Hunt.State> {
    static final int DENS = 12;
    static final int NIGHTS = 5;
    static final Seat FOX = Seat.FIRST;
    static final Seat HUNTER = Seat.SECOND;

    enum Phase {
        DUSK,
        HIDING,
        SEARCHING,
        CAUGHT
    }

    /** Both players hear the searches, which no view keeps. */
    record State(int night, Phase phase, int fox, int trap, List<Integer> searched) {
        State hiding(int otherFox, int otherTrap) {
            return new State(night, phase, otherFox, otherTrap, searched);
        }
    }

    record Den(int number) {}

    record View(int night, Phase phase, Object known) {}

    record Searched(int den) {}

    record Hid() {}

    record NightFell() {}

    @Override
    public String id() {
        return "hunt";
    }

    @Override
    public State start(Context context) {
        return new State(1, Phase.DUSK, 0, 0, List.of());
    }

    @Override
    public Status status(State state) {
        return switch (state.phase) {
            case DUSK -> state.night > NIGHTS ? Status.won(FOX, "escaped") : Status.stepping();
            case HIDING -> Status.turn(FOX);
            case SEARCHING -> Status.turn(HUNTER);
            case CAUGHT -> Status.won(HUNTER, "caught the fox");
        };
    }

    @Override
    public State step(State state, Context context) {
        int trap = context.below(DENS);
        context.emit(Seats.ALL, dusk(trap));
        return new State(state.night, Phase.HIDING, state.fox, trap, state.searched);
    }

    Record dusk(int trap) {
        return new NightFell();
    }

    @Override
    public List<Den> moves(State state, Seat seat) {
        return IntStream.range(0, DENS).mapToObj(Den::new).toList();
    }

    @Override
    public Refusal check(State state, Seat seat, Den den) {
        return moves(state, seat).contains(den) ? null : Refusal.invalid("no such den");
    }

    @Override
    public State apply(State state, Seat seat, Den den, Context context) {
        if (seat == FOX) {
            tellOfHiding(den, context);
            return new State(state.night, Phase.SEARCHING, den.number, state.trap, state.searched);
        }
        context.emit(Seats.ALL, new Searched(den.number));
        Phase next = state.fox == den.number || state.fox == state.trap ? Phase.CAUGHT : Phase.DUSK;
        return new State(
                state.night + 1, next, state.fox, state.trap, Stash.joined(state.searched, List.of(den.number)));
    }

    void tellOfHiding(Den den, Context context) {
        context.emit(Seats.ALL, new Hid());
    }

    @Override
    public View view(State state, Seat seat) {
        return new View(state.night, state.phase, seat == FOX ? state.fox : hunterKnows(state));
    }

    Object hunterKnows(State state) {
        return "nothing";
    }

    @Override
    public Secrets<State> secrets() {
        return (state, viewer, random) ->
                state.hiding(viewer == FOX ? state.fox : random.below(DENS), random.below(DENS));
    }
}
