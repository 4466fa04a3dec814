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
final class Resident {
    private static final Logger LOG = LoggerFactory.getLogger(Resident.class);

    /** Another server wrote the next line first. */
    static final class Overtaken extends RuntimeException {
        Overtaken() {
            super(null, null, false, false);
        }
    }

    final String id;
    final ReentrantLock lock = new ReentrantLock();
    final Presence presence = new Presence();
    /** Whether a catch-up is already on its way. */
    final AtomicBoolean nudged = new AtomicBoolean();

    private final Host host;
    private final List<Consumer<Change>> watchers = new CopyOnWriteArrayList<>();
    /** Between uses the collector may take the game, so that no number of large matches can fill the heap. */
    private SoftReference<Game> kept = new SoftReference<>(null);

    private @Nullable Game game;
    private int uses;
    private int linesTold;
    private volatile boolean stale = true;
    private volatile long usedAt = System.currentTimeMillis();
    private volatile long absenceMillis;

    // Guarded by the lock.
    boolean evicted;
    boolean thinking;
    boolean thinksLong;

    Resident(Host host, String id) {
        this.host = host;
        this.id = id;
    }

    Game game() {
        if (game == null || !lock.isHeldByCurrentThread()) {
            throw new IllegalStateException("a table is valid only inside Host.use");
        }
        return game;
    }

    /** Runs work on the match as the database has it. The caller holds the lock. */
    <T> T use(Function<Table, T> work) {
        if (uses++ == 0) {
            game = kept.get();
            game = game == null || game.isAhead() ? null : game;
        }
        try {
            catchUp();
            return work.apply(new Table(host, this));
        } finally {
            if (--uses == 0) {
                kept = kept.refersTo(game) ? kept : new SoftReference<>(game);
                game = null;
            }
        }
    }

    /** Returns whether the match has ever been found in the database. */
    boolean exists() {
        return linesTold > 0;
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
            follow(() -> repeat(host.journal().lines(id, game().lines())));
        }
        linesTold = game().lines();
        stale = false;
    }

    private void load() {
        Terms terms = host.journal().terms(id).orElseThrow(() -> Host.unknown(id));
        follow(() -> {
            List<Line.Dated> lines = host.journal().lines(id, 0);
            game = host.open(id, terms, lines.get(0));
            absenceMillis = game().timers().absence().map(Duration::toMillis).orElse(0L);
            repeat(lines.subList(1, lines.size()));
        });
    }

    private void repeat(List<Line.Dated> lines) {
        lines.forEach(line -> tell(game().repeat(line)));
    }

    private void follow(Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException | PluginException e) {
            game = null;
            // The cause can quote a secret move.
            LOG.warn("match {} cannot be opened: {}", id, e.getMessage());
            throw Denial.RULES_FAILED.because("this server's rule sets cannot open the match; its log has the cause");
        }
    }

    /** Stores a line that the game has just followed, and then tells of it. */
    void commit(Line line) {
        Game changed = game();
        Line.Dated dated = new Line.Dated(line, System.currentTimeMillis());
        Change change;
        try {
            change = changed.note(dated);
            if (!host.store(changed, dated)) {
                throw new Overtaken();
            }
        } catch (RuntimeException | Error e) {
            game = null;
            stale = true;
            throw e;
        }
        tell(change);
        host.afterChange(this);
    }

    /** Stops the match after the change that took it to a limit. That change must stand even if this one fails. */
    void stopAtLimit() {
        try {
            new Table(host, this).enforceLimits();
        } catch (Overtaken | StorageException e) {
            // The other server stops it, or else the timekeeper does.
            catchUp();
        }
    }

    private void tell(Change change) {
        if (change.game().lines() > linesTold) {
            linesTold = change.game().lines();
            for (Consumer<Change> watcher : watchers) {
                try {
                    watcher.accept(change);
                } catch (RuntimeException e) {
                    LOG.error("a watcher of match {} failed", id, e);
                }
            }
        }
    }

    Watch watch(Seat seat, Consumer<Change> watcher) {
        AtomicBoolean open = new AtomicBoolean(true);
        watchers.add(watcher);
        presence.countSocket(seat, 1);
        return () -> {
            touch();
            if (open.getAndSet(false)) {
                watchers.remove(watcher);
                presence.countSocket(seat, -1);
            }
        };
    }

    void touch() {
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
