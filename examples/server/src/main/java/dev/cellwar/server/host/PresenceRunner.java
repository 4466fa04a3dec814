package dev.cellwar.server.host;

import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Notices who comes and goes: it tells the watchers and the other servers, and starts a lobby once all are there. */
final class PresenceRunner {
    static final Duration TICK = Duration.ofMillis(200);

    /** How long another server's word holds. It is repeated every second. */
    static final long ANNOUNCEMENT_MILLIS = 2_000;

    private static final String TOPIC = "presence";

    private record Announcement(String id, Seats seats) {}

    private final Host host;

    PresenceRunner(Host host) {
        this.host = host;
    }

    void subscribe() {
        host.database().messageBus().subscribe(TOPIC, text -> {
            Announcement heard = Json.read(Json.parse(text), Announcement.class);
            host.cache()
                    .find(heard.id())
                    .ifPresent(cached -> cached.presence.markElsewhere(heard.seats(), System.currentTimeMillis()));
        });
    }

    /** Tells the other servers who is here. */
    void announce() {
        long now = System.currentTimeMillis();
        List<String> texts = host.cache().all().stream()
                .map(cached -> new Announcement(cached.id, cached.presence.here(now)))
                .filter(announcement -> !announcement.seats().isEmpty())
                .map(announcement -> Json.tree(announcement).toString())
                .toList();
        if (!texts.isEmpty()) {
            host.database().writeLater(null, sql -> {
                texts.forEach(text -> sql.publishToOthers(TOPIC, text));
                return true;
            });
        }
    }

    void tick() {
        long now = System.currentTimeMillis();
        for (CachedMatch cached : host.cache().all()) {
            if (!cached.isFullLobby() && !cached.watchers.followPresence()) {
                continue;
            }
            List<Seats> seen = List.of(cached.presence.present(now), cached.presence.away(now));
            if (!seen.equals(cached.presenceHandled.getAndSet(seen))) {
                CompletableFuture<?> unused = host.cache()
                        .submit(cached.id, locked -> {
                            locked.beginIfAllPresent();
                            locked.cached().watchers.tell(Watcher::socialChange);
                            return true;
                        })
                        .exceptionally(failure -> {
                            // The next tick tries again.
                            cached.presenceHandled.set(List.of());
                            return false;
                        });
            }
        }
    }
}
