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
    private final Match<M, V> match;
    private final Seat seat;
    private final int change;

    Observation(Match<M, V> match, Seat seat, int change) {
        this.match = match;
        this.seat = seat;
        this.change = change;
    }

    /** Returns whose knowledge this is. */
    public Seat seat() {
        return seat;
    }

    /** Builds the seat's view. */
    public V view() {
        return match.untypedRules().view(state(), seat);
    }

    /** Returns whether the seat may act. */
    public boolean mayAct() {
        state();
        return match.acting().contains(seat);
    }

    /** Returns the legal moves, none if the seat may not act. The list is valid as long as this is. */
    public List<M> moves() {
        if (!mayAct()) {
            return List.of();
        }
        List<M> moves = match.untypedRules().moves(state(), seat);
        return Moves.lazy(moves.size(), index -> {
            state();
            return moves.get(index);
        });
    }

    /** Returns false where moves are too many to list, and {@link #moves} holds only examples. */
    public boolean listsAllMoves() {
        return !mayAct() || match.untypedRules().listsAllMoves(state(), seat);
    }

    /** Returns a random legal move; the seat must be able to act. */
    public M sample(Chance random) {
        return match.untypedRules().sample(stateOnTurn(), seat, random);
    }

    /**
     * Returns a match without a log that this seat cannot tell from the real one, for search. Its
     * secrets are guessed from the view alone. The seat must be able to act, and the rule set must
     * have no secrets or be {@link Resampling}.
     */
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    public Match<M, V> imagine(Chance random) {
        RuleSet<Object, M, V> rules = match.untypedRules();
        Object state = stateOnTurn();
        ChanceSource source = (index, bound) -> random.below(bound);
        if (rules instanceof Resampling) {
            return new Match<>(
                    rules, ((Resampling<Object, V>) rules).resample(rules.view(state, seat), seat, random), source);
        }
        if (!rules.secrets().isNone()) {
            throw new IllegalStateException(rules.id() + " has secrets but does not implement Resampling");
        }
        return match.fork(source);
    }

    /** Returns an observation of this moment that stays valid, and can be handed to another thread. */
    public Observation<M, V> snapshot() {
        state();
        Match<M, V> frozen = match.fork(ChanceSource.scripted());
        return new Observation<>(frozen, seat, frozen.changes());
    }

    private Object state() {
        return match.stateAt(change);
    }

    private Object stateOnTurn() {
        Object state = state();
        if (!match.acting().contains(seat)) {
            throw new IllegalStateException("player " + seat + " may not act now");
        }
        return state;
    }
}
