package dev.cellwar.server.host;

import dev.cellwar.server.settings.Limit;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Whether this server can do its work: write, run timers on time, and replace a thread that hangs. */
final class Health {
    private static final long WRITE_SECONDS = 3;

    private final Host host;
    private CompletableFuture<Boolean> probe = CompletableFuture.completedFuture(true);

    Health(Host host) {
        this.host = host;
    }

    /** Fails with the refusal that says what is wrong, if anything is. */
    CompletableFuture<Void> check() {
        return tryWriting()
                .handle((wrote, failure) -> failure == null)
                .thenAccept(wrote -> problem(wrote).ifPresent(problem -> {
                    throw RefusalCode.UNAVAILABLE.because(problem);
                }));
    }

    /** Checks that come together share one write. */
    private synchronized CompletableFuture<Boolean> tryWriting() {
        if (probe.isDone()) {
            probe = host.database().submit(Journal::probe);
        }
        return probe.copy().orTimeout(WRITE_SECONDS, TimeUnit.SECONDS);
    }

    private Optional<String> problem(boolean wrote) {
        if (!wrote || host.database().isFailing()) {
            return Optional.of("the database cannot be written to");
        }
        if (host.plugins().supervisor().isAtCap()) {
            return Optional.of(
                    "the limit of " + host.settings().limit(Limit.STUCK_THREADS) + " stuck threads is reached");
        }
        long lag = host.timerRunner().lagMillis();
        return lag > TimeUnit.SECONDS.toMillis(host.settings().limit(Limit.TIMER_LAG_SECONDS))
                ? Optional.of("timers are " + lag + " ms late")
                : Optional.empty();
    }
}
