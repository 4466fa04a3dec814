package dev.cellwar.server.matches;

import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seats;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.Watch;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.web.FeedSocket;
import dev.cellwar.server.web.Http;
import dev.cellwar.server.web.Protocol;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Services;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/** {@code /matches/{id}/watch} and its socket. Only the first spectator of a match waits for a turn at it. */
public final class SpectatorRoutes implements Protocol {
    /** How long a feed without sockets is kept for the next request. */
    private static final Duration KEPT = Duration.ofSeconds(10);

    private record Following(SpectatorFeed feed, Watch watch) {}

    private record Known(CompletableFuture<Following> following, long askedAt) {
        Optional<Following> ready() {
            return following.isDone() && !following.isCompletedExceptionally()
                    ? Optional.of(following.join())
                    : Optional.empty();
        }

        boolean hasFailed() {
            return following.isCompletedExceptionally()
                    || ready().filter(each -> each.feed().isLost()).isPresent();
        }
    }

    private final Services services;
    private final Map<String, Known> byMatch = new ConcurrentHashMap<>();
    private final Semaphore places;
    private final long mostBytes;
    private final Workers sender;
    private final HistoryJobs histories;

    public SpectatorRoutes(Services services) {
        this.services = services;
        places = new Semaphore(services.settings().limit(Limit.SPECTATORS));
        mostBytes = ((long) services.settings().limit(Limit.CACHE_MEGABYTES) << 20) / 2;
        histories = new HistoryJobs(services.host(), "spectators-journals");
        sender = new Workers("spectators", 1).measuredBy(services.metrics());
    }

    @Override
    public void install(Routes routes) {
        routes.http()
                .get(
                        "/matches/{id}/watch",
                        context -> Http.replyLater(
                                context, () -> feedOf(context.pathParam("id")).thenApply(SpectatorFeed::snapshot)));
        routes.spectatorFeed((id, socket) -> feedOf(id).thenApply(feed -> admit(feed, socket)));
        services.workers().every(KEPT, () -> {
            closeUnused();
            dropHeaviest();
        });
    }

    private CompletableFuture<SpectatorFeed> feedOf(String id) {
        CompletableFuture<Following> started = new CompletableFuture<>();
        Known known = byMatch.compute(id, (key, old) -> {
            if (old != null && old.hasFailed()) {
                old.ready().ifPresent(lost -> lost.watch().close());
            }
            return new Known(old == null || old.hasFailed() ? started : old.following(), System.currentTimeMillis());
        });
        if (known.following() == started) {
            CompletableFuture<?> unused = histories
                    .prepare(id, this::listeners)
                    .thenCompose(history -> services.host().submit(id, locked -> follow(locked, history)))
                    .whenComplete((following, failure) -> {
                        if (failure == null) {
                            started.complete(following);
                        } else {
                            byMatch.remove(id);
                            started.completeExceptionally(failure);
                        }
                    });
        }
        return known.following().thenApply(Following::feed);
    }

    private Seats listeners(LockedMatch locked) {
        if (!locked.game().isWatchable()) {
            throw RefusalCode.NOT_WATCHABLE.because("this match was not created as watchable");
        }
        requireRoom(byMatch.size() <= services.settings().limit(Limit.SPECTATORS), "this server");
        return SpectatorFeed.everyone(locked.game());
    }

    private Following follow(LockedMatch locked, HistoryBuilder history) {
        requireRoom(feeds().mapToLong(SpectatorFeed::bytes).sum() <= mostBytes, "this server");
        SpectatorFeed feed = new SpectatorFeed(services.host(), locked.game(), history, sender);
        return new Following(feed, locked.watch(feed));
    }

    private Watch admit(SpectatorFeed feed, FeedSocket socket) {
        requireRoom(places.tryAcquire(), "this server");
        try {
            requireRoom(feed.add(socket, services.settings().limit(Limit.SPECTATORS_PER_MATCH)), "this match");
        } catch (RefusedException e) {
            places.release();
            throw e;
        }
        return () -> {
            if (feed.remove(socket)) {
                places.release();
            }
        };
    }

    private static void requireRoom(boolean hasRoom, String place) {
        if (!hasRoom) {
            throw RefusalCode.TOO_MANY_SPECTATORS.because(place + " has as many spectators as it can take");
        }
    }

    private Stream<SpectatorFeed> feeds() {
        return byMatch.values().stream()
                .flatMap(known -> known.ready().stream())
                .map(Following::feed)
                .filter(feed -> !feed.isLost());
    }

    /** Feeds grow with their matches. The lightest keep their room. */
    private void dropHeaviest() {
        long held = 0;
        for (Map.Entry<SpectatorFeed, Long> weighed : feeds().map(feed -> Map.entry(feed, feed.bytes()))
                .sorted(Map.Entry.comparingByValue())
                .toList()) {
            if (held > mostBytes) {
                weighed.getKey()
                        .lost(RefusalCode.TOO_MANY_SPECTATORS.because(
                                "this server has as many spectators as it can take"));
            }
            held += weighed.getValue();
        }
    }

    private void closeUnused() {
        long before = System.currentTimeMillis() - KEPT.toMillis();
        for (String id : byMatch.keySet()) {
            byMatch.computeIfPresent(id, (key, known) -> {
                Optional<Following> unused = known.ready()
                        .filter(following ->
                                known.askedAt() < before && !following.feed().hasSockets());
                unused.ifPresent(following -> following.watch().close());
                return unused.isPresent() ? null : known;
            });
        }
    }

    @Override
    public void stop() {
        sender.close();
    }
}
