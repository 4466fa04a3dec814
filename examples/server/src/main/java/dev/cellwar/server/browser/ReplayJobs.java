package dev.cellwar.server.browser;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.Plugins;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.operations.Futures;
import dev.cellwar.server.operations.Job;
import dev.cellwar.server.operations.OverrunException;
import dev.cellwar.server.operations.SupervisedPool;
import dev.cellwar.server.operations.Supervisor;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.web.ClientProbe;
import dev.cellwar.server.web.Http;
import dev.cellwar.server.web.Services;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Plays replays and battles for clients. A small file can ask for hours of play, so each job has a deadline, and is
 * cancelled when its client leaves. Jobs queue in three tiers by what they cost, so a quick one passes long ones.
 */
final class ReplayJobs {
    private static final int MOST_JOBS = 32;
    private static final int MOST_FOR_A_CLIENT = 16;
    private static final int QUICK_MILLIS = 500;
    private static final int MEDIUM_MILLIS = 3_000;
    private static final Duration TICK = Duration.ofMillis(250);

    private record Ticket(Job<?> job, String client, ClientProbe probe, long begunAt) {}

    private final Plugins plugins;
    private final int seconds;
    private final SupervisedPool quick;
    private final Set<Ticket> tickets = ConcurrentHashMap.newKeySet();
    private final Workers clock = new Workers("replay-clock", 1);

    ReplayJobs(Services services) {
        plugins = services.host().plugins();
        seconds = services.settings().limit(Limit.JOB_SECONDS);
        Supervisor supervisor = plugins.supervisor();
        SupervisedPool slow = supervisor.backgroundPool("slow-replays", 1, Supervisor.ENDLESS, null);
        SupervisedPool medium = supervisor.backgroundPool(
                "medium-replays", 1, Supervisor.ENDLESS, new SupervisedPool.Budget(MEDIUM_MILLIS, slow));
        quick = supervisor.pool("quick-replays", 2, 4 * QUICK_MILLIS, new SupervisedPool.Budget(QUICK_MILLIS, medium));
    }

    void start() {
        clock.every(TICK, () -> tickets.forEach(this::endIfUnwanted));
    }

    /** Runs work for a request. It may be stopped and run again from the top. */
    <T> CompletableFuture<T> submit(Context context, Supplier<T> work) {
        String route = context.method() + " " + context.path();
        Job<T> job = plugins.job(() -> route + " is refused", work);
        Ticket ticket = new Ticket(job, Http.client(context.req()), new ClientProbe(context), System.nanoTime());
        admit(ticket);
        return quick.submit(job)
                .whenComplete((result, failure) -> {
                    tickets.remove(ticket);
                    ticket.probe().close(context);
                })
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(
                        Futures.cause(failure) instanceof OverrunException
                                ? RefusalCode.TOO_LARGE.because("one move or round of this takes too long to play")
                                : failure));
    }

    private synchronized void admit(Ticket ticket) {
        long own = tickets.stream()
                .filter(other -> other.client().equals(ticket.client()))
                .count();
        if (own >= MOST_FOR_A_CLIENT) {
            throw RefusalCode.TOO_MANY_REQUESTS.because(
                    "the limit for one client is " + MOST_FOR_A_CLIENT + " replays and battles at once");
        }
        if (tickets.size() >= MOST_JOBS) {
            throw RefusalCode.UNAVAILABLE.because("the server is busy with other replays; try again");
        }
        tickets.add(ticket);
    }

    private void endIfUnwanted(Ticket ticket) {
        long nanos = System.nanoTime() - ticket.begunAt();
        if (nanos > TimeUnit.SECONDS.toNanos(seconds)) {
            ticket.job()
                    .completeExceptionally(RefusalCode.TOO_LARGE.because(
                            "this takes longer to play than the limit of " + seconds + " seconds"));
        } else if (nanos > TimeUnit.SECONDS.toNanos(1) && ticket.probe().hasLeft()) {
            ticket.job().completeExceptionally(new BadInputException("the client closed the connection"));
        }
    }

    void stop() {
        clock.close();
    }
}
