package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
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
    private @Nullable Game game;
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

    /** Reads what this copy lacks, and tells the watchers what they have not heard. */
    void catchUp() {
        if (!stale && !host.database().isShared()) {
            return;
        }
        stale = true;
        try {
            List<Line.Dated> lines;
            if (game == null) {
                Terms terms = host.journal().terms(id).orElseThrow(() -> Host.unknown(id));
                lines = host.journal().lines(id, 0);
                game = host.open(id, terms, lines.get(0));
                lines = lines.subList(1, lines.size());
                absenceMillis = game.timers().absence().map(Duration::toMillis).orElse(0L);
            } else {
                lines = host.journal().lines(id, game.lines());
            }
            for (Line.Dated line : lines) {
                tell(game().repeat(line));
            }
            linesTold = game().lines();
            stale = false;
        } catch (BadInputException | PluginException e) {
            game = null;
            throw Host.isUnknown(e) ? e : Denial.RULES_FAILED.because("the match cannot be opened: " + e.getMessage());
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
        Consumer<Change> own = watcher::accept;
        watchers.add(own);
        presence.countSocket(seat, 1);
        return () -> {
            touch();
            if (watchers.remove(own)) {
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
