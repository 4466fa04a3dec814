package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.server.storage.StorageException;
import java.lang.ref.SoftReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A match in this server's memory. The database is the truth: the copy here is dropped whenever a commit
 * fails, and the lock is held until a commit is done, so nobody sees a move that could still be lost.
 */
final class CachedMatch {
    private static final Logger LOG = LoggerFactory.getLogger(CachedMatch.class);

    /** Another server wrote the next line first. */
    static final class WriteConflict extends RuntimeException {
        WriteConflict() {
            super(null, null, false, false);
        }
    }

    final String id;
    final ReentrantLock lock = new ReentrantLock();
    final Presence presence = new Presence();
    /** Whether a catch-up is already on its way. */
    final AtomicBoolean refreshQueued = new AtomicBoolean();

    private final Host host;
    private final List<Consumer<MatchChange>> watchers = new CopyOnWriteArrayList<>();
    /** Between uses the collector may take the game, so that no number of large matches can fill the heap. */
    private SoftReference<HostedGame> softCopy = new SoftReference<>(null);

    private @Nullable HostedGame game;
    private int uses;
    private int linesPublished;
    private volatile boolean stale = true;
    private volatile long usedAt = System.currentTimeMillis();
    private volatile long absenceMillis;

    // Guarded by the lock.
    boolean evicted;
    boolean thinking;
    boolean thinksLong;

    CachedMatch(Host host, String id) {
        this.host = host;
        this.id = id;
    }

    HostedGame game() {
        if (game == null || !lock.isHeldByCurrentThread()) {
            throw new IllegalStateException("a locked match is valid only inside Host.use");
        }
        return game;
    }

    /** Runs work on the match as the database has it. The caller holds the lock. */
    <T> T use(Function<LockedMatch, T> work) {
        if (uses++ == 0) {
            game = softCopy.get();
            game = game == null || game.hasUnregisteredChange() ? null : game;
        }
        try {
            catchUp();
            return work.apply(new LockedMatch(host, this));
        } finally {
            if (--uses == 0) {
                softCopy = softCopy.refersTo(game) ? softCopy : new SoftReference<>(game);
                game = null;
            }
        }
    }

    /** Returns whether the match has ever been found in the database. */
    boolean exists() {
        return linesPublished > 0;
    }

    /** Reads what this copy lacks, and tells the watchers what they have not heard. */
    private void catchUp() {
        if (game != null && !stale && !host.database().isShared()) {
            return;
        }
        stale = true;
        if (game == null) {
            load();
        } else {
            readOrRefuse(() -> applyStored(host.journal().lines(id, game().lines())));
        }
        linesPublished = game().lines();
        stale = false;
    }

    private void load() {
        MatchConfig config = host.journal().config(id).orElseThrow(() -> Host.unknown(id));
        readOrRefuse(() -> {
            List<JournalLine.Timed> lines = host.journal().lines(id, 0);
            game = host.store().open(id, config, lines.get(0));
            absenceMillis = game().timers().absence().map(Duration::toMillis).orElse(0L);
            applyStored(lines.subList(1, lines.size()));
        });
    }

    private void applyStored(List<JournalLine.Timed> lines) {
        lines.forEach(line -> notifyWatchers(game().applyStored(line)));
    }

    private void readOrRefuse(Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException | PluginException e) {
            game = null;
            // The cause can quote a secret move.
            LOG.warn("match {} cannot be opened: {}", id, e.getMessage());
            throw RefusalCode.RULES_FAILED.because(
                    "this server's rule sets cannot open the match; its log has the cause");
        }
    }

    /** Stores a line that the game has just followed, and then tells of it. */
    void commit(JournalLine line) {
        HostedGame changed = game();
        JournalLine.Timed timed = new JournalLine.Timed(line, System.currentTimeMillis());
        MatchChange change;
        try {
            change = changed.register(timed);
            if (!host.store().commit(changed, timed)) {
                throw new WriteConflict();
            }
        } catch (RuntimeException | Error e) {
            game = null;
            stale = true;
            throw e;
        }
        notifyWatchers(change);
        if (game().isOver()) {
            host.store().saveReplay(game());
        } else if (new LockedMatch(host, this).reasonToStop().isPresent()) {
            stopAtLimit();
        } else {
            host.bots().scheduleMove(this);
        }
    }

    /** Stops the match after the change that took it to a limit. That change must stand even if this one fails. */
    private void stopAtLimit() {
        try {
            new LockedMatch(host, this).enforceLimits();
        } catch (WriteConflict | StorageException e) {
            // The other server stops it, or else the timers do.
            catchUp();
        }
    }

    private void notifyWatchers(MatchChange change) {
        if (change.game().lines() > linesPublished) {
            linesPublished = change.game().lines();
            for (Consumer<MatchChange> watcher : watchers) {
                try {
                    watcher.accept(change);
                } catch (RuntimeException e) {
                    LOG.error("a watcher of match {} failed", id, e);
                }
            }
        }
    }

    Watch watch(Seat seat, Consumer<MatchChange> watcher) {
        AtomicBoolean open = new AtomicBoolean(true);
        watchers.add(watcher);
        presence.countSocket(seat, 1);
        return () -> {
            markActive();
            if (open.getAndSet(false)) {
                watchers.remove(watcher);
                presence.countSocket(seat, -1);
            }
        };
    }

    void markActive() {
        usedAt = System.currentTimeMillis();
    }

    boolean isWatched() {
        return !watchers.isEmpty();
    }

    boolean isStale() {
        return stale;
    }

    boolean isIdleSince(long time) {
        return !isWatched() && usedAt < time;
    }

    /** Returns the absence timer, or 0 if there is none. */
    long absenceMillis() {
        return absenceMillis;
    }
}
