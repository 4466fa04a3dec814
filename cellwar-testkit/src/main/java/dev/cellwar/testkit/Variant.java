package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test's copy of a rule set: override a method to plant a fault, and see that a law catches it.
 * It has none of the original's extras, such as options or what leaving does.
 *
 * @param <S> the state
 * @param <M> a move
 * @param <V> a view
 */
public class Variant<S, M, V> implements RuleSet<S, M, V> {
    private final RuleSet<S, M, V> original;

    /** Copies a rule set. */
    public Variant(RuleSet<S, M, V> original) {
        this.original = original;
    }

    @Override
    public String id() {
        return original.id();
    }

    @Override
    public int seats() {
        return original.seats();
    }

    @Override
    public S start(Context context) {
        return original.start(context);
    }

    @Override
    public Status status(S state) {
        return original.status(state);
    }

    @Override
    public int round(S state) {
        return original.round(state);
    }

    @Override
    public List<M> moves(S state, Seat seat) {
        return original.moves(state, seat);
    }

    @Override
    public boolean listsAllMoves(S state, Seat seat) {
        return original.listsAllMoves(state, seat);
    }

    @Override
    public M sample(S state, Seat seat, Chance random) {
        return original.sample(state, seat, random);
    }

    @Override
    public @Nullable Refusal check(S state, Seat seat, M move) {
        return original.check(state, seat, move);
    }

    @Override
    public S apply(S state, Seat seat, M move, Context context) {
        return original.apply(state, seat, move, context);
    }

    @Override
    public V view(S state, Seat seat) {
        return original.view(state, seat);
    }

    @Override
    public Secrets<S> secrets() {
        return original.secrets();
    }

    @Override
    public Class<M> moveType() {
        return original.moveType();
    }
}
