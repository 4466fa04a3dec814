package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Cancellation;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.StorageException;
import dev.cellwar.server.storage.Transaction;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A match in this server's memory. The database is the truth: the copy here is dropped whenever a commit
 * fails, and a task keeps the match until its commit is done, so nobody sees a move that could still be lost.
 */
final class CachedMatch {
    private static final Logger LOG = LoggerFactory.getLogger(CachedMatch.class);
    private static final long SLOW_CALL_MILLIS = 250;

    /** Another server wrote the next line first. */
    static final class WriteConflict extends RuntimeException {
        WriteConflict() {
            super(null, null, false, false);
        }
    }

    final String id;
    final MatchQueue queue;
    final Presence presence;
    final Watchers watchers;

    /** Who was present and who away, when that was last acted on. */
    final AtomicReference<List<Seats>> presenceHandled = new AtomicReference<>(List.of());

    /** Whether a catch-up is already on its way. */
    final AtomicBoolean refreshQueued = new AtomicBoolean();

    /** The bot's move or the step that is on its way, if any. */
    final AtomicReference<@Nullable CompletableFuture<?>> hostMove = new AtomicReference<>();

    // The processor time of the last two moves of bots.
    private volatile long lastThoughtMillis;
    private volatile long earlierThoughtMillis;

    private final Host host;
    private final MatchWeight weight = new MatchWeight();
    private final AtomicLong bytes = new AtomicLong();
    private volatile @Nullable Thread user;
    private @Nullable HostedGame game;
    private long releasedAt;
    private volatile int linesPublished;
    private volatile boolean stale = true;
    private volatile boolean large;
    private volatile boolean fullLobby;
    private volatile boolean slow;
    private volatile boolean discarded;
    private volatile long usedAt = System.currentTimeMillis();
    private volatile long absenceMillis;

    CachedMatch(Host host, String id) {
        this.host = host;
        this.id = id;
        queue = new MatchQueue(host, this);
        presence = new Presence(host.database().isShared());
        watchers = new Watchers(id, presence, this::markActive);
    }

    HostedGame game() {
        if (game == null || !Thread.currentThread().equals(user)) {
            throw new IllegalStateException("a locked match is valid only inside its task");
        }
        return game;
    }

    /** Makes the calling thread the one that may use the match. */
    void take() {
        user = Thread.currentThread();
    }

    /** Ends a task's use of the match, and weighs what it leaves. */
    void release(long longestCallMillis) {
        user = null;
        slow = longestCallMillis > SLOW_CALL_MILLIS;
        if (game == null || game.hasUnregisteredChange()) {
            drop();
        } else {
            fullLobby = game.seating().isFull() && !game.hasBegun() && !game.isOver();
            large = weight.isLarge(game);
            // A bot has a snapshot of its own.
            setBytes(weight.bytes(game) * (hostMove.get() == null ? 1 : 2));
        }
    }

    /** Lets go of the game, which the next task loads again. No task may be running. */
    void drop() {
        game = null;
        setBytes(0);
    }

    private void setBytes(long now) {
        host.cache().countBytes(now - bytes.getAndSet(now));
        if (discarded) {
            host.cache().countBytes(-bytes.getAndSet(0));
        }
    }

    /** Gives this copy up for good, even if a thread is stuck in it, and tells whoever waits or watches. */
    void discard(RuntimeException why) {
        discarded = true;
        setBytes(0);
        queue.close(why);
        cancelHostMove();
        if (why instanceof RefusedException refused) {
            watchers.tell(watcher -> watcher.lost(refused));
        }
        watchers.clear();
    }

    void requireKept() {
        if (discarded) {
            throw SetAsideMatches.refusal();
        }
    }

    void countThought(long millis) {
        earlierThoughtMillis = lastThoughtMillis;
        lastThoughtMillis = millis;
    }

    /** One dear move says little: a bot's first also loads its classes and fills its tables. */
    long expectedThoughtMillis() {
        return Math.min(earlierThoughtMillis, lastThoughtMillis);
    }

    void cancelHostMove() {
        CompletableFuture<?> move = hostMove.getAndSet(null);
        if (move != null) {
            move.cancel(false);
        }
    }

    String setAsideNote() {
        return "match " + id + " is set aside";
    }

    /** Returns whether the match has ever been found in the database. */
    boolean exists() {
        return linesPublished > 0;
    }

    /** Reads what this copy lacks, and tells the watchers what they have not heard. */
    void catchUp() {
        if (game != null) {
            host.plugins().enter(game.rules());
            if (!stale && !host.database().isShared()) {
                return;
            }
        }
        stale = false;
        try {
            if (game == null) {
                load();
            } else {
                applyStored(host.journal().lines(id, game.lines()));
            }
        } catch (RuntimeException | Error e) {
            stale = true;
            game = e instanceof StorageException ? game : null;
            throw explained(e);
        }
        linesPublished = game().lines();
        if (game().isOver()) {
            cancelHostMove();
        }
    }

    private RuntimeException explained(Throwable failure) {
        Cancellation.check();
        if (failure instanceof StorageException
                || Stream.of(RefusalCode.NOT_FOUND, RefusalCode.SET_ASIDE, RefusalCode.UNAVAILABLE)
                        .anyMatch(code -> code.isCodeOf(failure))) {
            return (RuntimeException) failure;
        }
        if (failure instanceof BadInputException || failure instanceof PluginException) {
            // The cause can quote a secret move.
            LOG.warn("match {} cannot be opened: {}", id, failure.getMessage());
            return RefusalCode.RULES_FAILED.because(
                    "this server's rule sets cannot open the match; its log has the cause");
        }
        return Failures.refusalFor(failure, "opening match " + id);
    }

    private void load() {
        Journal.MatchRow row = host.journal().match(id).orElseThrow(() -> Host.unknown(id));
        if (row.isSetAside()) {
            throw SetAsideMatches.refusal();
        }
        releasedAt = row.releasedAt();
        List<JournalLine.Timed> lines = host.journal().lines(id, 0);
        host.plugins().enter(host.ruleSets().get(row.config().rules()));
        game = weight.measure(() -> host.store().open(id, row.config(), lines.get(0)));
        absenceMillis = game().timers().absence().map(Duration::toMillis).orElse(0L);
        applyStored(lines.subList(1, lines.size()));
        large = weight.isLarge(game());
    }

    private void applyStored(List<JournalLine.Timed> lines) {
        for (JournalLine.Timed line : lines) {
            host.plugins().enter(game().rules());
            notifyWatchers(line.line(), game().applyStored(line));
        }
    }

    /** Stores a line that the game has just followed, and then tells of it. */
    void commit(JournalLine line) {
        commit(line, sql -> true);
    }

    /** Stores a line, and does other work in the same transaction. */
    void commit(JournalLine line, Database.Work<Transaction, ?> other) {
        HostedGame changed = game();
        JournalLine.Timed timed = new JournalLine.Timed(line, System.currentTimeMillis());
        MatchChange change;
        try {
            requireKept();
            change = changed.register(timed);
            if (!host.store().commit(changed, timed, other)) {
                throw new WriteConflict();
            }
        } catch (RuntimeException | Error e) {
            game = null;
            stale = true;
            throw e;
        }
        notifyWatchers(line, change);
        if (line instanceof JournalLine.Social) {
            return;
        }
        LockedMatch locked = new LockedMatch(host, this);
        if (game().isOver()) {
            cancelHostMove();
            host.store().saveReplay(game());
        } else if (locked.reasonToStop().isPresent()) {
            followUp(locked::enforceLimits);
        } else if (!game().hasBegun()) {
            followUp(locked::beginIfAllPresent);
        } else if (!discarded) {
            host.bots().scheduleMove(this);
        }
    }

    /** Makes a change that another has called for. That one must stand even if this one fails. */
    private void followUp(Runnable change) {
        try {
            change.run();
        } catch (WriteConflict | StorageException e) {
            // The other server makes it, or else a later tick does.
            presenceHandled.set(List.of());
            catchUp();
        }
    }

    /** Sets the match aside if a view has outgrown the limit: no player could go on, and none should lose by it. */
    void checkView(Object view) {
        try {
            weight.countView(host.sizes().checkView(view));
        } catch (RefusedException e) {
            if (!discarded) {
                LOG.warn("{}: rule set {}: {}", setAsideNote(), game().rules().id(), e.getMessage());
                host.setAside().add(id, e.getMessage());
            }
            throw SetAsideMatches.refusal();
        }
    }

    private void notifyWatchers(JournalLine line, MatchChange change) {
        if (change.game().lines() > linesPublished) {
            linesPublished = change.game().lines();
            change.unseated().ifPresent(watchers::unseat);
            watchers.tell(
                    line instanceof JournalLine.Social ? Watcher::socialChange : watcher -> watcher.changed(change));
        }
    }

    Watch watch(Optional<Seat> seat, Watcher watcher) {
        Watch watch = watchers.add(seat, watcher);
        requireKept();
        return watch;
    }

    void markActive() {
        usedAt = System.currentTimeMillis();
    }

    void markStale() {
        stale = true;
    }

    boolean isWatched() {
        return !watchers.isEmpty();
    }

    /** Returns whether it only waits for its players to be present. */
    boolean isFullLobby() {
        return fullLobby;
    }

    boolean isStale() {
        return stale;
    }

    boolean isHeavy() {
        return large || slow;
    }

    long usedAt() {
        return usedAt;
    }

    /** Returns the heap that it held after its last task, which is 0 unless it is loaded. */
    long bytes() {
        return bytes.get();
    }

    /** Returns when the operator last released it, or 0. */
    long releasedAt() {
        return releasedAt;
    }

    /** Returns the absence timer, or 0 if there is none. */
    long absenceMillis() {
        return absenceMillis;
    }
}
