package dev.cellwar.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one game: its state, moves and views, and the functions between them.
 *
 * <p>Rules are pure: no clock, I/O, threads or mutable statics. One instance serves many matches on
 * many threads. A game without secrets implements the shorter {@link OpenRuleSet}, and one that
 * declares them in its state {@link dev.cellwar.core.secrets.SecretRuleSet}. Everything
 * optional is an interface of its own: {@link Configurable}, {@link Stepping}, {@link Leaving},
 * {@link Scoring}, {@link Measuring}, {@link Revealing}, {@link Spectating}, {@link Resampling},
 * {@link dev.cellwar.core.bots.ProvidesBots}, {@link dev.cellwar.core.learning.Encodable}, {@link
 * dev.cellwar.core.text.Terminal} and {@link dev.cellwar.core.world.Extensible}.
 *
 * @param <S> the state: an immutable record, or a {@link dev.cellwar.core.world.World}
 * @param <M> a move: an enum, a record or a sealed interface of records, whose names are stored
 * @param <V> what one seat may know: an immutable value
 */
public interface RuleSet<S, M, V> {
    /** Returns the lower-case name under which hosts and replays find these rules. */
    String id();

    /** Returns a number that rises when the rules change. A replay from a later version is refused. */
    default int version() {
        return 1;
    }

    /** Returns the number of seats, from 0 to {@link Seat#MAX}. */
    default int seats() {
        return 2;
    }

    /** Sets a match up. */
    S start(Context context);

    /** Returns who may act, or how the match ended. */
    Status status(S state);

    /** Returns the round that a replay shows beside the next move, or 0 if the game counts none. */
    default int round(S state) {
        return 0;
    }

    /** Returns the legal moves of a seat that may act. The list may be lazy: see {@link Moves}. */
    List<M> moves(S state, Seat seat);

    /** Returns false where moves are too many to list, and {@link #moves} holds only examples. */
    default boolean listsAllMoves(S state, Seat seat) {
        return true;
    }

    /** Returns a random legal move of a seat that may act. */
    default M sample(S state, Seat seat, Chance random) {
        return random.pick(moves(state, seat));
    }

    /**
     * Returns why a seat that may act cannot make this move, or null if it can. The answer must
     * tell no more than the seat's view does.
     */
    default @Nullable Refusal check(S state, Seat seat, M move) {
        return moves(state, seat).contains(move) ? null : Refusal.NOT_LEGAL;
    }

    /** Returns the state after a move that passed {@link #check}. Only a world may change in place. */
    S apply(S state, Seat seat, M move, Context context);

    /** Builds what a seat may know. The result must not change when the state does. */
    V view(S state, Seat seat);

    /** Declares what seats may not know, so that the laws can check that no view tells it. */
    Secrets<S> secrets();

    /** Returns the class of moves, which by default is read from the implementing class. */
    default Class<M> moveType() {
        return MoveTypes.of(this);
    }
}
