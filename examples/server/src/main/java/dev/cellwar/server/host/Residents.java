package dev.cellwar.server.host;

import dev.cellwar.server.settings.Limit;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** The matches in memory: they come when used, follow other servers while watched, and go when idle. */
final class Residents {
    /** A sighting is stored this many times in an absence timer, and so is never much out of date. */
    private static final int SIGHTINGS_PER_ABSENCE = 3;

    private final Host host;
    private final Map<String, Resident> byId = new ConcurrentHashMap<>();

    Residents(Host host) {
        this.host = host;
    }

    int size() {
        return byId.size();
    }

    /** Runs work with a match locked and up to date, and again if another server changed it first. */
    <T> T use(String id, Function<Table, T> work) {
        while (true) {
            Resident resident = byId.computeIfAbsent(id, key -> new Resident(host, key));
            resident.lock.lock();
            try {
                if (!resident.evicted) {
                    return resident.use(work);
                }
            } catch (Resident.Overtaken e) {
                // Going round again reloads the match, and the work then decides afresh.
            } finally {
                if (!resident.exists()) {
                    evict(resident);
                }
                resident.lock.unlock();
            }
        }
    }

    /** Brings a match's watchers up to date, if it has any here. */
    void nudge(String id) {
        Resident resident = byId.get(id);
        // A watch that is just being opened holds the lock, and may have read the match too early.
        if (resident != null
                && (resident.lock.isLocked() || resident.isWatched())
                && resident.nudged.compareAndSet(false, true)) {
            host.workers().execute(() -> {
                resident.nudged.set(false);
                use(id, table -> true);
            });
        }
    }

    void nudgeAll() {
        byId.keySet().forEach(this::nudge);
    }

    void sweep() {
        long now = System.currentTimeMillis();
        long idleSince = now - TimeUnit.SECONDS.toMillis(host.settings().limit(Limit.IDLE_SECONDS));
        for (Resident resident : byId.values()) {
            storeSightings(resident, now, resident.absenceMillis() / SIGHTINGS_PER_ABSENCE);
            if (resident.isWatched() && resident.isStale()) {
                nudge(resident.id);
            } else if (resident.isIdleSince(idleSince) && resident.lock.tryLock()) {
                try {
                    if (resident.isIdleSince(idleSince) && !resident.thinking) {
                        storeSightings(resident, now, 0);
                        evict(resident);
                    }
                } finally {
                    resident.lock.unlock();
                }
            }
        }
    }

    private void storeSightings(Resident resident, long now, long interval) {
        if (resident.absenceMillis() > 0) {
            resident.presence
                    .takeUnstored(now, interval)
                    .forEach((seat, at) -> host.journal().storeSighting(resident.id, seat, at));
        }
    }

    private void evict(Resident resident) {
        resident.evicted = true;
        byId.remove(resident.id, resident);
    }
}
