package dev.cellwar.core;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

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
        Object state = state();
        try {
            return now.rules.view(state, seat);
        } catch (Throwable e) {
            throw Faults.blame(now.rules, e);
        }
    }

    /** Returns whether the seat may act. */
    public boolean mayAct() {
        state();
        return now.status.acting.contains(seat);
    }

    /** Returns the legal moves, none if the seat may not act. The list is valid as long as this is. */
    public List<M> moves() {
        boolean mayAct = mayAct();
        try {
            return new LegalMoves(mayAct ? now.rules.moves(now.state, seat) : List.of());
        } catch (Throwable e) {
            throw Faults.blame(now.rules, e);
        }
    }

    /** Returns false where moves are too many to list, and {@link #moves} holds only examples. */
    public boolean listsAllMoves() {
        boolean mayAct = mayAct();
        try {
            return !mayAct || now.rules.listsAllMoves(now.state, seat);
        } catch (Throwable e) {
            throw Faults.blame(now.rules, e);
        }
    }

    /** Returns a random legal move; the seat must be able to act. */
    public M sample(Chance random) {
        Object state = stateOnTurn();
        try {
            return Objects.requireNonNull(now.rules.sample(state, seat, random), "sample returned null");
        } catch (Throwable e) {
            throw Faults.blame(now.rules, e);
        }
    }

    /**
     * Returns a match without a log that fits what this seat knows, for search. Its secrets are guessed
     * from the view alone; the options and who has left are public, and are the real ones. The seat must
     * be able to act, and the rule set must have no secrets or be {@link Resampling}.
     */
    public Match<M, V> imagine(Chance random) {
        stateOnTurn();
        if (!(now.rules instanceof Resampling) && hasSecrets()) {
            throw new IllegalStateException(now.rules.id() + " has secrets but does not implement Resampling");
        }
        try {
            return Match.fork(now.guessed(seat, random), (index, bound) -> random.below(bound));
        } catch (Throwable e) {
            throw Faults.blame(now.rules, e);
        }
    }

    /** Returns an observation of this moment that stays valid, and can be handed to another thread. */
    public Observation<M, V> snapshot() {
        state();
        return new Observation<>(now.copy(), seat);
    }

    private boolean hasSecrets() {
        try {
            return !now.rules.secrets().isNone();
        } catch (Throwable e) {
            throw Faults.blame(now.rules, e);
        }
    }

    private Object state() {
        if (version != now.version) {
            throw new IllegalStateException("the match has changed since this observation; keep a snapshot instead");
        }
        return now.state;
    }

    private Object stateOnTurn() {
        Object state = state();
        if (seat != now.status.firstToAct && !now.status.acting.contains(seat)) {
            throw new IllegalStateException("player " + seat + " may not act now");
        }
        return state;
    }

    /** The rule set's list, which may be lazy and read a world that changes in place. */
    private final class LegalMoves extends AbstractList<M> implements RandomAccess {
        private final List<M> moves;
        private final int size;

        LegalMoves(List<M> moves) {
            this.moves = moves;
            size = moves.size();
        }

        @Override
        public int size() {
            state();
            return size;
        }

        @Override
        public M get(int index) {
            Objects.checkIndex(index, size());
            try {
                return Objects.requireNonNull(moves.get(index), "a listed move is null");
            } catch (Throwable e) {
                throw Faults.blame(now.rules, e);
            }
        }

        /** A loop that plays the last move may still ask whether there is another. */
        @Override
        public Iterator<M> iterator() {
            return Moves.lazy(size(), this::get).iterator();
        }
    }
}
