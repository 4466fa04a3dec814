package dev.cellwar.server.host;

import dev.cellwar.server.operations.Job;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/**
 * The matches in memory: they come when used, follow other servers while watched, and go when idle or when they
 * weigh too much together.
 */
final class MatchCache {
    /** A sighting is stored this many times in an absence timer, and so is never much out of date. */
    private static final int WRITES_PER_ABSENCE = 3;

    /** Making room frees this part of the budget, so that it is not needed again at once. */
    private static final int SPARE_PART = 8;

    private record Candidate(CachedMatch cached, double waste) {}

    private final Host host;
    private final long mostBytes;
    private final Map<String, CachedMatch> byId = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicBoolean makingRoom = new AtomicBoolean();

    MatchCache(Host host, Settings settings, Metrics metrics) {
        this.host = host;
        mostBytes = (long) settings.limit(Limit.CACHE_MEGABYTES) << 20;
        metrics.gauge("matches_in_memory", "Matches in this server's memory", () -> (double)
                byId.values().stream().filter(cached -> cached.bytes() > 0).count());
        metrics.gauge("cache_bytes", "The estimated size of the matches in memory", bytes::doubleValue);
        metrics.queue(
                "turns-at-a-match",
                () -> byId.values().stream()
                        .mapToInt(cached -> cached.queue.length())
                        .sum());
    }

    <T> CompletableFuture<T> submit(String id, Function<LockedMatch, T> work) {
        MatchQueue.Task<T> task = new MatchQueue.Task<>(work);
        while (true) {
            CachedMatch cached = byId.computeIfAbsent(id, key -> new CachedMatch(host, key));
            if (host.setAside().isUnstored(id)) {
                discard(cached, SetAsideMatches.refusal());
                return CompletableFuture.failedFuture(SetAsideMatches.refusal());
            }
            if (cached.queue.add(task)) {
                return task.done;
            }
        }
    }

    Collection<CachedMatch> all() {
        return byId.values();
    }

    Optional<CachedMatch> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    void countBytes(long change) {
        bytes.addAndGet(change);
    }

    void afterUse(CachedMatch cached) {
        if (!cached.exists()) {
            cached.queue.ifIdle(() -> forget(cached));
        }
        if (bytes.get() > mostBytes && makingRoom.compareAndSet(false, true)) {
            try {
                makeRoom();
            } finally {
                makingRoom.set(false);
            }
        }
    }

    /** Drops the matches that hold the most for the longest without being used. Their watchers stay. */
    private void makeRoom() {
        long now = System.currentTimeMillis();
        List<Candidate> candidates = byId.values().stream()
                .filter(cached -> cached.bytes() > 0)
                .map(cached -> new Candidate(cached, cached.bytes() * (1.0 + now - cached.usedAt())))
                .sorted(Comparator.comparingDouble(Candidate::waste).reversed())
                .toList();
        for (Candidate candidate : candidates) {
            if (bytes.get() <= mostBytes - mostBytes / SPARE_PART) {
                return;
            }
            CachedMatch cached = candidate.cached();
            cached.queue.ifIdle(cached::drop);
            // A bot that waits for a thread holds a snapshot. The timers start it again.
            if (cached.hostMove.get() instanceof Job<?> thought && !thought.hasStarted()) {
                cached.cancelHostMove();
            }
        }
    }

    /** Notes that a match has changed in the database, and brings its watchers and bots here up to date. */
    void refresh(String id) {
        CachedMatch cached = byId.get(id);
        if (cached == null) {
            return;
        }
        cached.markStale();
        // A watch that is just being opened may have read the match too early.
        if ((cached.queue.isBusy() || cached.isWatched() || cached.hostMove.get() != null)
                && cached.refreshQueued.compareAndSet(false, true)) {
            CompletableFuture<?> unused = submit(id, locked -> {
                        cached.refreshQueued.set(false);
                        locked.cached().catchUp();
                        return true;
                    })
                    .exceptionally(failure -> cached.refreshQueued.getAndSet(false));
        }
    }

    void refreshAll() {
        byId.keySet().forEach(this::refresh);
    }

    /** Does what is due in each match. It waits for nothing, so tasks expire on time whatever the database does. */
    void sweep() {
        long expiry = System.nanoTime()
                - TimeUnit.MILLISECONDS.toNanos(host.settings().limit(Limit.WAIT_MILLIS));
        long now = System.currentTimeMillis();
        long idleSince = now - TimeUnit.SECONDS.toMillis(host.settings().limit(Limit.IDLE_SECONDS));
        for (CachedMatch cached : byId.values()) {
            cached.queue.expire(expiry);
            storeLastSeen(cached, now, cached.absenceMillis() / WRITES_PER_ABSENCE);
            if (cached.isWatched() && cached.isStale()) {
                refresh(cached.id);
            } else if (cached.usedAt() < idleSince) {
                cached.queue.ifIdle(() -> {
                    if (!cached.isWatched() && cached.hostMove.get() == null) {
                        storeLastSeen(cached, now, 0);
                        forget(cached);
                    }
                });
            }
        }
    }

    private void storeLastSeen(CachedMatch cached, long now, long interval) {
        if (cached.absenceMillis() > 0) {
            cached.presence
                    .takeUnstored(now, interval)
                    .forEach((seat, at) -> host.journal().storeLastSeen(cached.id, seat, at));
        }
    }

    /** Removes a match that nobody waits for or watches. */
    private void forget(CachedMatch cached) {
        discard(cached, new CancellationException());
    }

    void discard(String id, RuntimeException why) {
        CachedMatch cached = byId.get(id);
        if (cached != null) {
            discard(cached, why);
        }
    }

    void discard(CachedMatch cached, RuntimeException why) {
        byId.remove(cached.id, cached);
        cached.discard(why);
    }
}
