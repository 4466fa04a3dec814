package dev.cellwar.core;

import dev.cellwar.core.MatchLog.Tick;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.core.world.World;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a match stands, and the one place where its state is changed. It checks and logs
 * nothing. A state only ever goes back to the rules that made it, and a rule set's extras share its
 * type arguments, which is why the casts here are safe.
 */
@SuppressWarnings("unchecked")
final class MatchState<M, V> implements JsonForm<Record> {
    private static final String NO_STATUS = "status returned null";

    final RuleSet<Object, M, V> rules;
    /** A fork has one only if a departure may have to undo a turn. */
    final @Nullable MatchLog<M> log;
    /** The guess or disguise that the log starts from, if it does not start with a set-up. */
    private final @Nullable MatchState<M, V> origin;

    Object state;
    Status status;
    Seats departed;
    /** Rises whenever the state may have changed, so that observations know when they are out of date. */
    int version;

    private MatchState(
            MatchState<M, V> like, Object state, @Nullable MatchLog<M> log, @Nullable MatchState<M, V> origin) {
        rules = like.rules;
        status = like.status;
        departed = like.departed;
        this.state = state;
        this.log = log;
        this.origin = origin;
    }

    /** Sets a match up. */
    MatchState(RuleSet<?, M, V> rules, Context context, @Nullable MatchLog<M> log) {
        this.rules = (RuleSet<Object, M, V>) rules;
        this.log = log;
        origin = null;
        departed = Seats.NONE;
        state = rules.start(context);
        status = Objects.requireNonNull(this.rules.status(state), NO_STATUS);
    }

    /** Returns the state before the first move of a log. */
    MatchState<M, V> opening(MatchLog<M> log) {
        return origin != null
                ? new MatchState<>(origin, origin.copyOfState(), null, null)
                : new MatchState<>(rules, MatchContext.repeating(log.draws(0)), null);
    }

    MatchState<M, V> copy() {
        return new MatchState<>(
                this, copyOfState(), log != null && undoesLeaversTurn() ? log.branch(log.size()) : null, origin);
    }

    /** Returns a copy of how things stood when the log had a length. */
    MatchState<M, V> copyAt(MatchLog<M> whole, int length) {
        MatchState<M, V> past = Rebuilder.at(this, whole, length);
        return new MatchState<>(past, past.state, undoesLeaversTurn() ? whole.branch(length) : null, origin);
    }

    private Object copyOfState() {
        return state instanceof World<?> world ? world.copy() : state;
    }

    boolean undoesLeaversTurn() {
        return rules instanceof Leaving<?> leaving && leaving.rollsBackLeaversTurn();
    }

    MatchState<M, V> disguised(Seat viewer, Chance random) {
        return withoutPast(rules.secrets().disguise(copyOfState(), viewer, random));
    }

    /** Returns a state made from what a seat knows, and nothing else. */
    MatchState<M, V> guessed(Seat seat, Chance random) {
        return rules instanceof Resampling
                ? withoutPast(((Resampling<Object, V>) rules).resample(rules.view(state, seat), seat, random))
                : copy();
    }

    /** The moves so far would not lead to another state, so a departure from it goes back no further. */
    private MatchState<M, V> withoutPast(Object other) {
        MatchState<M, V> start = new MatchState<>(this, other, null, null);
        // Without Leaving, the state does not know that a departure has ended the match.
        if (rules instanceof Leaving || departed.isEmpty()) {
            start.enter(other);
        }
        if (!undoesLeaversTurn()) {
            return start;
        }
        MatchLog<M> own = new MatchLog<>();
        own.add(Tick.START, Seat.FIRST);
        return new MatchState<>(start, start.copyOfState(), own, start);
    }

    V reveal() {
        return rules instanceof Revealing
                ? ((Revealing<Object, V>) rules).reveal(state)
                : rules.view(state, Seat.FIRST);
    }

    Optional<V> spectate() {
        if (rules instanceof Spectating) {
            return Optional.of(((Spectating<Object, V>) rules).spectate(state));
        }
        return rules.secrets().isNone() ? Optional.of(rules.view(state, Seat.FIRST)) : Optional.empty();
    }

    Scores scores(Outcome outcome) {
        if (!(rules instanceof Scoring)) {
            return Scores.of(outcome, rules.seats());
        }
        Scoring<Object> scoring = (Scoring<Object>) rules;
        return departed.isEmpty() || rules instanceof Leaving
                ? Scores.of(scoring, state, rules.seats())
                : Scores.ofAbandoned(outcome, departed, scoring.scoreRange(), rules.seats());
    }

    void play(Seat seat, M move, Context context) {
        enter(rules.apply(state, seat, move, context));
    }

    void step(Context context) {
        enter(((Stepping<Object>) rules).step(state, context));
    }

    void leave(Seat seat, Departure departure, Context context) {
        // After a rollback, an earlier departure may already have ended the match.
        if (status.outcome == null && rules instanceof Leaving) {
            enter(((Leaving<Object>) rules).leave(state, seat, departure, context));
        } else if (status.outcome == null) {
            String reason = departure.describe(seat);
            status = rules.seats() == 2 ? Status.won(seat.other(), reason) : Status.over(Outcome.unfinished(reason));
            version++;
        }
        departed = departed.with(seat);
    }

    /** Returns where the match stands, without a copy of the state, to {@link #become} again. */
    MatchState<M, V> mark() {
        return new MatchState<>(this, state, null, null);
    }

    void become(MatchState<M, V> other) {
        state = other.state;
        status = other.status;
        departed = other.departed;
        version++;
    }

    private void enter(Object next) {
        Status after = rules.status(next);
        if (after != status) {
            status = Objects.requireNonNull(after, NO_STATUS);
        }
        state = next;
        version++;
    }

    @Override
    public Record jsonForm() {
        record Canonical(Object state, Seats acting, Seats departed, Optional<Outcome> outcome) {}
        return new Canonical(state, status.acting, departed, status.outcome());
    }
}
