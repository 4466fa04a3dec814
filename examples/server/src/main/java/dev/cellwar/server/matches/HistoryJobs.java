package dev.cellwar.server.matches;

import dev.cellwar.core.Seats;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.Plugins;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.operations.SupervisedPool;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Plays matches again for those who connect. A long one is played on other threads, so that its players go on. */
final class HistoryJobs {
    private static final long IN_TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final int PATIENCE_MILLIS = 500;

    /** Each holds a copy of its match. */
    private static final int MOST_JOBS = 64;

    private final Host host;
    private final SupervisedPool pool;
    private final Semaphore places = new Semaphore(MOST_JOBS);

    HistoryJobs(Host host, String name) {
        this.host = host;
        pool = host.plugins().supervisor().backgroundPool(name, Plugins.halfTheProcessors(), PATIENCE_MILLIS, null);
    }

    /** Returns a builder that lacks only the changes made meanwhile. The function says who listens, or refuses. */
    CompletableFuture<HistoryBuilder> prepare(String id, Function<LockedMatch, Seats> listeners) {
        return host.submit(
                        id,
                        locked -> new HistoryBuilder(host.plugins(), locked.game(), listeners.apply(locked))
                                .playFor(IN_TURN_NANOS))
                .thenCompose(begun -> begun.isDone() ? CompletableFuture.completedFuture(begun) : playRest(id, begun));
    }

    private CompletableFuture<HistoryBuilder> playRest(String id, HistoryBuilder builder) {
        host.plugins().requireSound(builder.rules());
        if (!places.tryAcquire()) {
            throw RefusalCode.UNAVAILABLE.because("the server is busy with other journals; try again");
        }
        return pool.submit(host.plugins()
                        .job(() -> "the journal of match " + id + " is refused", () -> builder.playFor(Long.MAX_VALUE)))
                .whenComplete((done, failure) -> places.release());
    }
}
