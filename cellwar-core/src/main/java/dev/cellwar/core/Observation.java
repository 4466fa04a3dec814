package dev.cellwar.core;

import java.util.List;

/**
 * What one seat knows at one moment: all that a bot is handed. Nothing is built until it is asked
 * for. Once the match changes, every method throws {@link IllegalStateException} rather than show a
 * later state; a {@link #snapshot} can be kept.
 *
 * @param <M> a move
 * @param <V> a view
 */
public final class Observation<M, V> {
    private final MatchState<M, V> now;
    private final Seat seat;
    private final int version;

    Observation(MatchState<M, V> now, Seat seat) {
        this.now = now;
        this.seat = seat;
        this.version = now.version;
    }

    /** Returns whose knowledge this is. */
    public Seat seat() {
        return seat;
    }

    /** Builds the seat's view. */
    public V view() {
        return now.rules.view(state(), seat);
    }

    /** Returns whether the seat may act. */
    public boolean mayAct() {
        state();
        return now.status.acting.contains(seat);
    }

    /** Returns the legal moves, none if the seat may not act. The list is valid as long as this is. */
    public List<M> moves() {
        if (!mayAct()) {
            return List.of();
        }
        List<M> moves = now.rules.moves(state(), seat);
        return Moves.lazy(moves.size(), index -> {
            state();
            return moves.get(index);
        });
    }

    /** Returns false where moves are too many to list, and {@link #moves} holds only examples. */
    public boolean listsAllMoves() {
        return !mayAct() || now.rules.listsAllMoves(state(), seat);
    }

    /** Returns a random legal move; the seat must be able to act. */
    public M sample(Chance random) {
        return now.rules.sample(stateOnTurn(), seat, random);
    }

    /**
     * Returns a match without a log that fits what this seat knows, for search. Its secrets are
     * guessed from the view alone; its options are the real ones, which are public. The seat must be able to act, and the rule set must
     * have no secrets or be {@link Resampling}.
     */
    public Match<M, V> imagine(Chance random) {
        stateOnTurn();
        return Match.withoutLog(now.guessed(seat, random), (index, bound) -> random.below(bound));
    }

    /** Returns an observation of this moment that stays valid, and can be handed to another thread. */
    public Observation<M, V> snapshot() {
        state();
        return new Observation<>(now.copy(), seat);
    }

    private Object state() {
        if (version != now.version) {
            throw new IllegalStateException("the match has changed since this observation; keep a snapshot instead");
        }
        return now.state;
    }

    private Object stateOnTurn() {
        Object state = state();
        if (!now.status.acting.contains(seat)) {
            throw new IllegalStateException("player " + seat + " may not act now");
        }
        return state;
    }
}
