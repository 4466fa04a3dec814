package dev.cellwar.server.browser;

import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.web.Throttle;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Runs the client's long jobs a few at a time, so that watching replays cannot slow the matches down. */
final class Workbench {
    static final int JOBS_AT_ONCE = 2;
    static final int JOBS_ADMITTED = 32;
    private static final int JOBS_PER_MINUTE = 600;
    private static final Duration TIME_FOR_A_JOB = Duration.ofSeconds(20);

    private final Throttle clients =
            new Throttle(JOBS_PER_MINUTE, Duration.ofMinutes(1), "requests for frames, battles and hints a minute");
    private final Semaphore admitted = new Semaphore(JOBS_ADMITTED);
    private final Semaphore working = new Semaphore(JOBS_AT_ONCE, true);

    <T> T run(String client, Function<Deadline, T> job) {
        clients.take(client);
        if (!admitted.tryAcquire()) {
            throw RefusalCode.UNAVAILABLE.because("the server is busy with other replays; try again");
        }
        // The wait counts, so that a queue of slow jobs is gone as soon as the first of them.
        Deadline deadline = new Deadline(TIME_FOR_A_JOB);
        working.acquireUninterruptibly();
        try {
            deadline.check();
            return job.apply(deadline);
        } finally {
            working.release();
            admitted.release();
        }
    }
}
