package dev.cellwar.core;

import dev.cellwar.core.MatchLog.Leave;
import dev.cellwar.core.MatchLog.Tick;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.core.world.World;
import java.util.Optional;

/**
 * Where a match stands, and the one place where its state is changed. It checks and logs
 * nothing. A state only ever goes back to the rules that made it, and a rule set's extras share its
 * type arguments, which is why the casts here are safe.
 */
@SuppressWarnings("unchecked")
final class MatchState<M, V> implements JsonForm<Record> {
    final RuleSet<Object, M, V> rules;
    Object state;
    Status status;
    Seats departed = Seats.NONE;
    /** Rises whenever the state may have changed, so that observations know when they are out of date. */
    int version;

    MatchState(RuleSet<?, M, V> rules, Object state) {
        this.rules = (RuleSet<Object, M, V>) rules;
        this.state = state;
        status = this.rules.status(state);
    }

    private MatchState(MatchState<M, V> original) {
        rules = original.rules;
        state = original.state instanceof World<?> world ? world.copy() : original.state;
        status = original.status;
        departed = original.departed;
    }

    MatchState<M, V> copy() {
        return new MatchState<>(this);
    }

    MatchState<M, V> disguised(Seat viewer, Chance random) {
        MatchState<M, V> copy = copy();
        copy.enter(rules.secrets().disguise(copy.state, viewer, random));
        if (!(rules instanceof Leaving) && !departed.isEmpty()) {
            // The state does not know that a departure has ended the match.
            copy.status = status;
        }
        return copy;
    }

    /** Returns a situation made from what a seat knows, and nothing else. */
    MatchState<M, V> guessed(Seat seat, Chance random) {
        if (rules instanceof Resampling) {
            return new MatchState<>(
                    rules, ((Resampling<Object, V>) rules).resample(rules.view(state, seat), seat, random));
        }
        if (!rules.secrets().isNone()) {
            throw new IllegalStateException(rules.id() + " has secrets but does not implement Resampling");
        }
        return copy();
    }

    V reveal() {
        return rules instanceof Revealing
                ? ((Revealing<Object, V>) rules).reveal(state)
                : rules.view(state, Seat.FIRST);
    }

    void play(Seat seat, M move, Context context) {
        enter(rules.apply(state, seat, move, context));
    }

    void step(Context context) {
        enter(((Stepping<Object>) rules).step(state, context));
    }

    void leave(Seat seat, Departure departure, Context context) {
        departed = departed.with(seat);
        if (status.outcome != null) {
            // After a rollback, an earlier departure may already have ended the match.
            return;
        }
        if (rules instanceof Leaving) {
            enter(((Leaving<Object>) rules).leave(state, seat, departure, context));
        } else {
            String reason = departure.describe(seat);
            status = rules.seats() == 2 ? Status.won(seat.other(), reason) : Status.over(Outcome.unfinished(reason));
            version++;
        }
    }

    /** Starts again, and goes through the first entries of a log and all later departures. */
    void rebuild(MatchLog<M> log, int length) {
        departed = Seats.NONE;
        for (int index : log.standing(length)) {
            Object item = log.item(index);
            Context context = MatchContext.repeating(log.draws(index));
            if (item == Tick.START) {
                enter(rules.start(context));
            } else if (item == Tick.STEP) {
                step(context);
            } else if (item instanceof Leave leave) {
                leave(log.seat(index), leave.departure(), context);
            } else {
                play(log.seat(index), (M) item, context);
            }
        }
    }

    private void enter(Object next) {
        Status after = rules.status(next);
        if (after != status) {
            status = after;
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
