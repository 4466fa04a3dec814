package dev.cellwar.core;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.MatchLog.Leave;
import dev.cellwar.core.MatchLog.Rollback;
import dev.cellwar.core.MatchLog.Tick;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One game being played: it checks, applies and logs each move. It belongs to one thread at a time.
 *
 * <p>A change is all or nothing. If it is refused, or a plug-in throws halfway, the match is as it
 * was. A {@linkplain #fork fork} keeps no log, so it cannot go back, and one that a plug-in has
 * failed in must be dropped.
 *
 * @param <M> a move
 * @param <V> what one seat may know
 */
public final class Match<M, V> {
    private final RuleSet<Object, M, V> rules;
    private final @Nullable MatchLog<M> log;
    private final MatchContext context;
    private Object state;
    private Status status;
    private Seats departed = Seats.NONE;
    private int changes;

    /** Continues from a state, without a log. */
    Match(RuleSet<Object, M, V> rules, Object state, ChanceSource source) {
        this.rules = rules;
        this.log = null;
        this.context = new MatchContext(source, null);
        this.state = state;
        this.status = rules.status(state);
    }

    @SuppressWarnings("unchecked") // States only ever go back to the rules that made them.
    private Match(RuleSet<?, M, V> rules, MatchLog<M> log, MatchContext context) {
        this.rules = (RuleSet<Object, M, V>) rules;
        this.log = log;
        this.context = context;
        try {
            state = this.rules.start(context);
            status = this.rules.status(state);
            context.requireRecordedUsed();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw blame(rules, e);
        }
        context.useRecorded(null);
        log.add(Tick.START, Seat.FIRST);
        context.deliverEvents();
    }

    /** Starts a match whose draws repeat with the seed. */
    public static <M, V> Match<M, V> start(RuleSet<?, M, V> rules, long seed) {
        return start(rules, ChanceSource.seeded(seed));
    }

    /** Starts a match that draws from a source. */
    public static <M, V> Match<M, V> start(RuleSet<?, M, V> rules, ChanceSource source) {
        return begin(rules, source, null, null);
    }

    /** Starts a match with a listener that hears every event, those of the set-up and secret ones too. */
    public static <M, V> Match<M, V> start(RuleSet<?, M, V> rules, ChanceSource source, Consumer<Event> listener) {
        return begin(rules, source, null, listener);
    }

    /** Plays a log through the rules, and returns a match that goes on with draws from the source. */
    public static <M, V> Match<M, V> resume(RuleSet<?, M, V> rules, List<Entry<M>> log, ChanceSource source) {
        return restore(rules, log, source, null);
    }

    /** Resumes a match with a listener that hears the events of the log too. */
    public static <M, V> Match<M, V> resume(
            RuleSet<?, M, V> rules, List<Entry<M>> log, ChanceSource source, Consumer<Event> listener) {
        return restore(rules, log, source, listener);
    }

    private static <M, V> Match<M, V> restore(
            RuleSet<?, M, V> rules, List<Entry<M>> log, ChanceSource source, @Nullable Consumer<Event> listener) {
        if (log.isEmpty() || !(log.get(0) instanceof Entry.Started)) {
            throw new BadInputException("a log begins with the start of the match");
        }
        Match<M, V> match = begin(rules, source, log.get(0).draws(), listener);
        log.subList(1, log.size()).forEach(match::apply);
        return match;
    }

    private static <M, V> Match<M, V> begin(
            RuleSet<?, M, V> rules,
            ChanceSource source,
            @Nullable List<Integer> draws,
            @Nullable Consumer<Event> listener) {
        MatchLog<M> log = new MatchLog<>();
        MatchContext context = new MatchContext(source, log);
        context.useRecorded(draws);
        if (listener != null) {
            context.listen(listener);
        }
        return new Match<>(rules, log, context);
    }

    /** Returns the rules, with their options. */
    public RuleSet<?, M, V> rules() {
        return rules;
    }

    /** Returns whether the match has ended. */
    public boolean isOver() {
        return status.outcome != null;
    }

    /** Returns how the match ended, if it has. */
    public Optional<Outcome> outcome() {
        return status.outcome();
    }

    /** Returns the seats that may act now. */
    public Seats acting() {
        return status.acting;
    }

    /** Returns the first seat that may act; it is an error if there is none. */
    public Seat toAct() {
        Seat seat = status.firstToAct;
        if (seat == null) {
            throw new IllegalStateException(isOver() ? "the match is over" : "no seat may act; step the match");
        }
        return seat;
    }

    /** Returns whether the match goes on, but only by {@link #step}. */
    public boolean needsStep() {
        return status.firstToAct == null && status.outcome == null;
    }

    /** Returns the seats that have left. */
    public Seats departed() {
        return departed;
    }

    /** Returns the round, or 0 if the game counts none. */
    public int round() {
        return rules.round(state);
    }

    /** Returns what a seat knows. It is worked out on demand, and valid until the match changes. */
    public Observation<M, V> observe(Seat seat) {
        return new Observation<>(this, requireSeat(seat), changes);
    }

    /** Returns a view with nothing hidden, for replays; without {@link Revealing}, the first seat's. */
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    public V reveal() {
        return rules instanceof Revealing
                ? ((Revealing<Object, V>) rules).reveal(state)
                : rules.view(state, Seat.FIRST);
    }

    /** Adds a listener for every later event, secret ones too. */
    public void listen(Consumer<Event> listener) {
        context.listen(listener);
    }

    /** Adds a listener for the later facts that one seat may know. */
    public void listen(Seat seat, Consumer<Record> listener) {
        listen(event -> {
            if (event.audience().contains(seat)) {
                listener.accept(event.fact());
            }
        });
    }

    /** Returns why a move would be refused, if it would. */
    public Optional<Refusal> check(Seat seat, M move) {
        return Optional.ofNullable(refusal(seat, move));
    }

    private @Nullable Refusal refusal(Seat seat, M move) {
        Objects.requireNonNull(move, "move");
        if (!status.acting.contains(seat)) {
            return isOver() ? Refusal.GAME_OVER : Refusal.NOT_YOUR_TURN;
        }
        try {
            return rules.check(state, seat, move);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw blame(rules, e);
        }
    }

    /**
     * Makes a move.
     *
     * @throws RefusedException if the move is not legal
     * @throws PluginException if the rules fail
     */
    public void play(Seat seat, M move) {
        Refusal refusal = refusal(seat, move);
        if (refusal != null) {
            throw new RefusedException(refusal);
        }
        try {
            enter(rules.apply(state, seat, move, context));
            context.requireRecordedUsed();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw recover(e);
        }
        commit(move, seat);
    }

    /** Moves on a match that {@linkplain #needsStep needs a step}. */
    public void step() {
        if (!needsStep()) {
            throw new RefusedException(
                    isOver() ? Refusal.GAME_OVER : Refusal.invalid("a player is to move, not the host"));
        }
        change(Tick.STEP, Seat.FIRST, () -> perform(Tick.STEP, Seat.FIRST, context));
    }

    /** Takes a seat out of the match for good. What that does is up to the rules: see {@link Leaving}. */
    public void leave(Seat seat, Departure departure) {
        if (isOver() || departed.contains(requireSeat(seat))) {
            throw new RefusedException(
                    isOver() ? Refusal.GAME_OVER : Refusal.invalid("player " + seat + " has already left"));
        }
        int now = log == null ? 0 : log.size();
        boolean undoes =
                acting().contains(seat) && rules instanceof Leaving<?> leaving && leaving.rollsBackLeaversTurn();
        Leave leave = new Leave(departure, undoes && log != null ? log.turnStart(seat) : now);
        change(leave, seat, () -> {
            if (leave.target() < now) {
                rebuild(leave.target());
            }
            perform(leave, seat, context);
        });
    }

    /**
     * Goes back to when the log had this many entries, and logs that. Later departures stand.
     *
     * @see #turnEnds
     */
    public void rollback(int length) {
        if (length < 1 || length > length()) {
            throw new BadInputException("a rollback keeps from 1 to " + length() + " entries, not " + length);
        }
        change(new Rollback(length), Seat.FIRST, () -> {
            rebuild(length);
            context.requireRecordedUsed();
        });
    }

    /** Returns the log's length at the end of each finished turn: a run of moves by one seat. */
    public List<Integer> turnEnds() {
        return requireLog().turnEnds(acting());
    }

    /**
     * Erases the last move, step or rollback from the log, as if it had not happened. Later
     * departures stand. Returns false if there is nothing to erase.
     */
    public boolean undo() {
        MatchLog<M> log = requireLog();
        int last = log.size() - 1;
        while (log.item(last) instanceof Leave) {
            last--;
        }
        if (last == 0) {
            return false;
        }
        List<Entry<M>> departures = log(last + 1);
        log.truncate(last);
        rebuild(last);
        changes++;
        for (Entry<M> entry : departures) {
            if (entry instanceof Entry.Left<M> left && !isOver()) {
                leave(left.seat(), left.departure());
            }
        }
        return true;
    }

    /** Repeats an entry from another copy of this match, with its recorded draws. */
    public void apply(Entry<M> entry) {
        context.useRecorded(entry.draws());
        try {
            if (entry instanceof Entry.Played<M> played) {
                play(played.seat(), played.move());
            } else if (entry instanceof Entry.Stepped) {
                step();
            } else if (entry instanceof Entry.Left<M> left) {
                leave(left.seat(), left.departure());
            } else if (entry instanceof Entry.RolledBack<M> back) {
                rollback(back.length());
            } else {
                throw new BadInputException("the match has already started");
            }
        } finally {
            context.useRecorded(null);
        }
    }

    /** Returns the number of entries in the log, which is 1 after the set-up. */
    public int length() {
        return requireLog().size();
    }

    /** Returns a copy of the log. */
    public List<Entry<M>> log() {
        return log(0);
    }

    /** Returns a copy of the log from an index on. */
    public List<Entry<M>> log(int from) {
        MatchLog<M> log = requireLog();
        return IntStream.range(from, log.size()).mapToObj(log::entry).toList();
    }

    /** Returns a cheap copy, secrets included, with no log, no listeners and its own draws. */
    public Match<M, V> fork(ChanceSource source) {
        Match<M, V> fork = new Match<>(rules, copyOfState(), source);
        fork.status = status;
        fork.departed = departed;
        return fork;
    }

    /** Returns a fork in which what the viewer may not know is changed: see {@link Secrets}. */
    public Match<M, V> disguise(Seat viewer, Chance random, ChanceSource source) {
        Match<M, V> fork = fork(source);
        fork.state = rules.secrets().disguise(fork.state, viewer, random);
        if (rules instanceof Leaving || departed.isEmpty()) {
            fork.status = rules.status(fork.state);
        }
        return fork;
    }

    /** Returns the whole state as JSON, secrets included, to compare matches. It is not a stored format. */
    public JsonNode canonicalJson() {
        record Canonical(Object state, Seats acting, Seats departed, Optional<Outcome> outcome) {}
        return Json.tree(new Canonical(state, acting(), departed, outcome()));
    }

    RuleSet<Object, M, V> untypedRules() {
        return rules;
    }

    /** Returns the state, if it is still the one that an observation was made of. */
    Object stateAt(int change) {
        if (change != changes) {
            throw new IllegalStateException("the match has changed since this observation; keep a snapshot instead");
        }
        return state;
    }

    int changes() {
        return changes;
    }

    private Object copyOfState() {
        return state instanceof World<?> world ? world.copy() : state;
    }

    private void enter(Object next) {
        status = rules.status(next);
        state = next;
    }

    private void change(Object item, Seat seat, Runnable work) {
        try {
            work.run();
            context.requireRecordedUsed();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw recover(e);
        }
        commit(item, seat);
    }

    private void commit(Object item, Seat seat) {
        if (log != null) {
            log.add(item, seat);
        }
        changes++;
        if (context.isWatched()) {
            context.useRecorded(null);
            context.deliverEvents();
        }
    }

    /** Applies a move or a mark that has been checked. */
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    private void perform(Object item, Seat seat, Context context) {
        if (item == Tick.START) {
            departed = Seats.NONE;
            enter(rules.start(context));
        } else if (item == Tick.STEP) {
            enter(((Stepping<Object>) rules).step(state, context));
        } else if (item instanceof Leave leave) {
            departed = departed.with(seat);
            // After a rollback, an earlier departure may already have ended the match.
            if (!isOver() && rules instanceof Leaving) {
                enter(((Leaving<Object>) rules).leave(state, seat, leave.departure(), context));
            } else if (!isOver()) {
                String reason = leave.departure().describe(seat);
                status =
                        rules.seats() == 2 ? Status.won(seat.other(), reason) : Status.over(Outcome.unfinished(reason));
            }
        } else {
            enter(rules.apply(state, seat, (M) item, context));
        }
    }

    /** Works the state out again from the first entries of the log and all later departures. */
    private void rebuild(int length) {
        MatchLog<M> log = requireLog();
        for (int index : log.standing(length)) {
            perform(log.item(index), log.seat(index), MatchContext.repeating(log.draws(index)));
        }
    }

    private RuntimeException recover(Throwable fault) {
        context.dropEvents();
        if (log != null) {
            log.truncate(log.size());
            rebuild(log.size());
        }
        return blame(rules, fault);
    }

    private static RuntimeException blame(RuleSet<?, ?, ?> rules, Throwable fault) {
        return fault instanceof BadInputException || fault instanceof PluginException
                ? (RuntimeException) fault
                : new PluginException(
                        "rule set " + rules.id() + " (" + rules.getClass().getName() + ")", fault);
    }

    private Seat requireSeat(Seat seat) {
        if (!status.acting.contains(seat) && seat.number() > rules.seats()) {
            throw new BadInputException("there is no player " + seat + " in a match of " + rules.seats());
        }
        return seat;
    }

    private MatchLog<M> requireLog() {
        if (log == null) {
            throw new IllegalStateException("a fork keeps no log");
        }
        return log;
    }
}
