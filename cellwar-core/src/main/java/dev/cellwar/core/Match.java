package dev.cellwar.core;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.MatchLog.Leave;
import dev.cellwar.core.MatchLog.Redraw;
import dev.cellwar.core.MatchLog.Rollback;
import dev.cellwar.core.MatchLog.Tick;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.world.World;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
    /** As a constant it also loads its class, without which the JIT would not inline the check of a move. */
    private static final Refusal PLAYER_TO_MOVE = Refusal.invalid("a player is to move, not the host");

    private final MatchState<M, V> now;
    private final MatchContext context;
    private final boolean isFork;
    /** That of {@link #now}, one step nearer for the sake of every move. */
    private final @Nullable MatchLog<M> log;

    private Match(MatchState<M, V> now, MatchContext context, boolean isFork) {
        this.now = now;
        this.context = context;
        this.isFork = isFork;
        log = now.log;
    }

    static <M, V> Match<M, V> fork(MatchState<M, V> now, ChanceSource source) {
        return new Match<>(now, new MatchContext(source, now.log, true), true);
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
        MatchContext context = new MatchContext(source, log, false);
        context.useRecorded(draws);
        if (listener != null) {
            context.listen(listener);
        }
        Match<M, V> match;
        try {
            match = new Match<>(new MatchState<>(rules, context, log), context, false);
            context.requireRecordedUsed();
        } catch (Throwable e) {
            throw Faults.blameSetUp(rules, e);
        }
        context.useRecorded(null);
        match.commit(Tick.START, Seat.FIRST);
        return match;
    }

    /** Returns the rules, with their options. */
    public RuleSet<?, M, V> rules() {
        return now.rules;
    }

    /** Returns whether the match has ended. */
    public boolean isOver() {
        return now.status.outcome != null;
    }

    /** Returns how the match ended, if it has. */
    public Optional<Outcome> outcome() {
        return now.status.outcome();
    }

    /** Returns what each seat scored, if the match is over. */
    public Optional<Scores> scores() {
        return outcome().map(outcome -> ask(() -> now.scores(outcome)));
    }

    /** Returns the figures that {@link Measuring} rules name, or none. They may tell secrets. */
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    public Map<String, Double> measures() {
        return now.rules instanceof Measuring
                ? ask(() -> Map.copyOf(((Measuring<Object>) now.rules).measures(now.state)))
                : Map.of();
    }

    /** Returns the seats that may act now. */
    public Seats acting() {
        return now.status.acting;
    }

    /** Returns the first seat that may act; it is an error if there is none. */
    public Seat toAct() {
        Seat seat = now.status.firstToAct;
        if (seat == null) {
            throw new IllegalStateException(isOver() ? "the match is over" : "no seat may act; step the match");
        }
        return seat;
    }

    /** Returns whether the match goes on, but only by {@link #step}. */
    public boolean needsStep() {
        return now.status.firstToAct == null && now.status.outcome == null;
    }

    /** Returns the seats that have left. */
    public Seats departed() {
        return now.departed;
    }

    /** Returns the round, or 0 if the game counts none. */
    public int round() {
        return ask(() -> now.rules.round(now.state));
    }

    /** Returns the number of entities if the state is a {@link World}, and otherwise 0. It counts hidden ones too. */
    public int entityCount() {
        return now.state instanceof World<?> world ? world.entities().size() : 0;
    }

    /** Returns what a seat knows. It is worked out on demand, and valid until the match changes. */
    public Observation<M, V> observe(Seat seat) {
        return new Observation<>(now, requireSeat(seat));
    }

    /** Returns a view with nothing hidden, for replays; without {@link Revealing}, the first seat's. */
    public V reveal() {
        return ask(now::reveal);
    }

    /**
     * Returns a view with only what every seat knows, unless the rules have secrets and are not {@link Spectating}. A
     * spectator may hear the events whose audience holds every seat.
     */
    public Optional<V> spectate() {
        return ask(now::spectate);
    }

    /**
     * Adds a listener for every later event, secret ones too. Listeners hear a change once it is
     * complete, and all of them hear all events in one order, even if one plays on or throws. What a
     * listener throws then reaches whoever made the change, which stands: see {@link ListenerException}.
     */
    public void listen(Consumer<Event> listener) {
        context.listen(listener);
    }

    /** Adds a listener for the later facts that one seat may know. */
    public void listen(Seat seat, Consumer<Record> listener) {
        Objects.requireNonNull(seat, "seat");
        Objects.requireNonNull(listener, "listener");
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
        Objects.requireNonNull(seat, "seat");
        Objects.requireNonNull(move, "move");
        if (seat != now.status.firstToAct && !now.status.acting.contains(seat)) {
            return isOver() ? Refusal.GAME_OVER : Refusal.NOT_YOUR_TURN;
        }
        try {
            return now.rules.check(now.state, seat, move);
        } catch (Throwable e) {
            throw Faults.blame(now.rules, e);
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
            now.play(seat, move, context);
            context.requireRecordedUsed();
        } catch (Throwable e) {
            throw recover(e);
        }
        commit(move, seat);
    }

    /** Moves on a match that {@linkplain #needsStep needs a step}. */
    public void step() {
        if (!needsStep()) {
            throw new RefusedException(isOver() ? Refusal.GAME_OVER : PLAYER_TO_MOVE);
        }
        try {
            now.step(context);
            context.requireRecordedUsed();
        } catch (Throwable e) {
            throw recover(e);
        }
        commit(Tick.STEP, Seat.FIRST);
    }

    /** Takes a seat out of the match for good. What that does is up to the rules: see {@link Leaving}. */
    public void leave(Seat seat, Departure departure) {
        if (isOver()) {
            throw new RefusedException(Refusal.GAME_OVER);
        }
        requirePresent(seat, departure);
        change(() -> depart(seat, departure));
    }

    private void requirePresent(Seat seat, Departure departure) {
        Objects.requireNonNull(departure, "departure");
        if (now.departed.contains(requireSeat(seat))) {
            throw new RefusedException(Refusal.invalid("player " + seat + " has already left"));
        }
    }

    /** Also logs a departure from a match that is over, which counts if a rollback reopens it. */
    private void depart(Seat seat, Departure departure) {
        if (log == null) {
            now.leave(seat, departure, context);
            return;
        }
        boolean undoes = acting().contains(seat) && now.undoesLeaversTurn();
        int target = undoes ? StandingEntries.turnStart(log, seat) : log.size();
        if (target < log.size()) {
            now.become(Rebuilder.goBack(now, log, target, context));
        }
        now.leave(seat, departure, context);
        log.addLeave(new Leave(departure, target), seat);
    }

    /**
     * Goes back to when the log had this many entries, and logs that. Later departures stand. One that
     * needs draws in its new place takes them from the source, and is logged again just before the rollback.
     *
     * @see #turnEnds
     */
    public void rollback(int length) {
        if (length < 1 || length > length()) {
            throw new BadInputException("a rollback keeps from 1 to " + length() + " entries, not " + length);
        }
        MatchLog<M> log = requireLog();
        change(() -> {
            now.become(Rebuilder.goBack(now, log, length, context));
            log.add(new Rollback(length), Seat.FIRST);
        });
    }

    /** Returns the log's length at the end of each finished turn: a run of moves by one seat. */
    public List<Integer> turnEnds() {
        return StandingEntries.turnEnds(requireLog(), acting());
    }

    /**
     * Erases the last move, step or rollback from the log, as if it had not happened. Later
     * departures stand. Returns false if there is nothing to erase.
     */
    public boolean undo() {
        MatchLog<M> log = requireLog();
        int last = log.size() - 1;
        while (log.isDeparture(last)) {
            last--;
        }
        if (last == 0) {
            return false;
        }
        List<Entry<M>> later = log(last + 1);
        int kept = log.redrawsBefore(last);
        change(kept, () -> {
            log.truncate(kept);
            now.become(Rebuilder.at(now, log, log.size()));
            for (Entry<M> entry : later) {
                if (entry instanceof Entry.Left<M> left && !departed().contains(left.seat())) {
                    depart(left.seat(), left.departure());
                }
            }
            context.dropEvents();
        });
        return true;
    }

    /** Repeats an entry from another copy of this match, with its recorded draws. */
    public void apply(Entry<M> entry) {
        Cancellation.check();
        context.useRecorded(entry.draws());
        try {
            if (entry instanceof Entry.Played<M> played) {
                play(played.seat(), played.move());
            } else if (entry instanceof Entry.Stepped) {
                step();
            } else if (entry instanceof Entry.Left<M> left) {
                repeat(left);
            } else if (entry instanceof Entry.RolledBack<M> back) {
                rollback(back.length());
            } else {
                throw new BadInputException("the match has already started");
            }
        } finally {
            context.useRecorded(null);
        }
    }

    private void repeat(Entry.Left<M> left) {
        if (log != null && departed().contains(left.seat()) && !left.draws().isEmpty()) {
            // The rollback that follows checks these draws, and uses them.
            left.draws().forEach(log::addDraw);
            log.add(new Redraw(left.departure()), left.seat());
        } else {
            requirePresent(left.seat(), left.departure());
            change(() -> depart(left.seat(), left.departure()));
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
        return requireLog().entries(from);
    }

    /** Returns a cheap copy, secrets included, with no log, no listeners and its own draws. It plays on as this would. */
    public Match<M, V> fork(ChanceSource source) {
        return fork(now.copy(), source);
    }

    /**
     * Returns a {@linkplain #fork fork} of this match as it stood when the log had this many entries, and leaves this
     * one as it is. Seeking to and fro in a replay this way stays cheap however long the replay is.
     */
    public Match<M, V> forkAt(int length, ChanceSource source) {
        BadInputException.requireRange("a fork's length", length, 1, length());
        return fork(ask(() -> now.copyAt(requireLog(), length)), source);
    }

    /** Returns a fork in which what the viewer may not know is changed: see {@link Secrets}. */
    public Match<M, V> disguise(Seat viewer, Chance random, ChanceSource source) {
        return fork(ask(() -> now.disguised(viewer, random)), source);
    }

    /** Returns the whole state as JSON, secrets included, to compare matches. It is not a stored format. */
    public JsonNode canonicalJson() {
        return Json.tree(now);
    }

    private <T> T ask(Supplier<T> rules) {
        try {
            return rules.get();
        } catch (Throwable e) {
            throw Faults.blame(now.rules, e);
        }
    }

    /** Makes a change that may add several entries to the log. */
    private void change(Runnable work) {
        if (log != null) {
            log.takeInEarlier();
        }
        change(log == null ? 0 : log.size(), work);
    }

    /** Makes a change that may also erase the log from an index on. */
    private void change(int from, Runnable work) {
        MatchLog<M> tail = log == null ? null : log.tail(from);
        MatchState<M, V> before = now.mark();
        try {
            work.run();
            context.requireRecordedUsed();
        } catch (Throwable e) {
            if (log != null && tail != null) {
                log.restore(from, tail);
            }
            now.become(before);
            throw recover(e);
        }
        context.deliverEvents();
    }

    private void commit(Object item, Seat seat) {
        if (log != null) {
            log.add(item, seat);
        }
        context.deliverEvents();
    }

    /** The rules may have changed a world in place before they threw, so the state is made again from the log. */
    private RuntimeException recover(Throwable fault) {
        context.dropEvents();
        if (log != null) {
            log.truncate(log.size());
        }
        if (log != null && !isFork) {
            try {
                now.become(Rebuilder.at(now, log, log.size()));
            } catch (Throwable again) {
                // Rules that fail where they did not before cannot be helped, and the first fault says more.
                now.version++;
            }
        }
        return Faults.blame(now.rules, fault);
    }

    private Seat requireSeat(Seat seat) {
        Objects.requireNonNull(seat, "seat");
        if (seat != now.status.firstToAct && !now.status.acting.contains(seat) && seat.number() > now.rules.seats()) {
            throw new BadInputException("there is no player " + seat + " in a match of " + now.rules.seats());
        }
        return seat;
    }

    private MatchLog<M> requireLog() {
        if (log == null || isFork) {
            throw new IllegalStateException("a fork keeps no log");
        }
        return log;
    }
}
