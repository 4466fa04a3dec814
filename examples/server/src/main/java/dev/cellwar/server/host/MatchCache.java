package dev.cellwar.server.host;

import dev.cellwar.server.settings.Limit;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** The matches in memory: they come when used, follow other servers while watched, and go when idle. */
final class MatchCache {
    /** A sighting is stored this many times in an absence timer, and so is never much out of date. */
    private static final int WRITES_PER_ABSENCE = 3;

    private final Host host;
    private final Map<String, CachedMatch> byId = new ConcurrentHashMap<>();

    MatchCache(Host host) {
        this.host = host;
    }

    int size() {
        return byId.size();
    }

    /** Runs work with a match locked and up to date, and again if another server changed it first. */
    <T> T use(String id, Function<LockedMatch, T> work) {
        while (true) {
            CachedMatch cached = byId.computeIfAbsent(id, key -> new CachedMatch(host, key));
            cached.lock.lock();
            try {
                if (!cached.evicted) {
                    return cached.use(work);
                }
            } catch (CachedMatch.WriteConflict e) {
                // Going round again reloads the match, and the work then decides afresh.
            } finally {
                if (!cached.exists()) {
                    evict(cached);
                }
                cached.lock.unlock();
            }
        }
    }

    /** Brings a match's watchers up to date, if it has any here. */
    void refreshIfWatched(String id) {
        CachedMatch cached = byId.get(id);
        // A watch that is just being opened holds the lock, and may have read the match too early.
        if (cached != null
                && (cached.lock.isLocked() || cached.isWatched())
                && cached.refreshQueued.compareAndSet(false, true)) {
            host.workers().execute(() -> {
                cached.refreshQueued.set(false);
                use(id, locked -> true);
            });
        }
    }

    void refreshAllWatched() {
        byId.keySet().forEach(this::refreshIfWatched);
    }

    void sweep() {
        long now = System.currentTimeMillis();
        long idleSince = now - TimeUnit.SECONDS.toMillis(host.settings().limit(Limit.IDLE_SECONDS));
        for (CachedMatch cached : byId.values()) {
            storeLastSeen(cached, now, cached.absenceMillis() / WRITES_PER_ABSENCE);
            if (cached.isWatched() && cached.isStale()) {
                refreshIfWatched(cached.id);
            } else if (cached.isIdleSince(idleSince) && cached.lock.tryLock()) {
                try {
                    if (cached.isIdleSince(idleSince) && !cached.thinking) {
                        storeLastSeen(cached, now, 0);
                        evict(cached);
                    }
                } finally {
                    cached.lock.unlock();
                }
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

    private void evict(CachedMatch cached) {
        cached.evicted = true;
        byId.remove(cached.id, cached);
    }
}
