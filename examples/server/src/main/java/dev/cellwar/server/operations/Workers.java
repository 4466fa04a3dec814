package dev.cellwar.server.operations;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A bounded pool of threads for background and periodic tasks. A task that fails is logged, and nothing else. */
public final class Workers implements Executor, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);
    private static final long CLOSE_TIMEOUT_SECONDS = 2;

    /** A failure that has been logged where it arose. */
    public interface Reported {}

    private final String name;
    private final AtomicInteger waiting = new AtomicInteger();
    private final ScheduledThreadPoolExecutor pool;

    public Workers(String name, int threads) {
        this.name = name;
        pool = new ScheduledThreadPoolExecutor(
                threads, task -> daemon(name, task), new ThreadPoolExecutor.DiscardPolicy());
        // A thread that a background job started would keep that job's low priority.
        pool.prestartAllCoreThreads();
    }

    public static Thread daemon(String name, Runnable task) {
        Thread thread = new Thread(task, "cellwar-" + name);
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void execute(Runnable task) {
        waiting.incrementAndGet();
        pool.execute(() -> {
            waiting.decrementAndGet();
            run(task);
        });
    }

    /** Shows the number of waiting tasks in the metrics, and returns this pool. */
    public Workers measuredBy(Metrics metrics) {
        metrics.queue(name, waiting::get);
        return this;
    }

    /** Runs a task again and again, with this pause before each run, until the pool is closed. */
    public void every(Duration pause, Runnable task) {
        long millis = Math.max(1, pause.toMillis());
        Future<?> unused = pool.scheduleWithFixedDelay(() -> run(task), millis, millis, TimeUnit.MILLISECONDS);
    }

    private void run(Runnable task) {
        try {
            if (!pool.isShutdown()) {
                task.run();
            }
        } catch (RuntimeException | Error e) {
            if (!(e instanceof Reported)) {
                LOG.error("a task of the {} failed", name, e);
            }
        }
    }

    /** Drops the tasks that have not begun, and gives the others a moment to end. */
    @Override
    public void close() {
        pool.shutdown();
        try {
            pool.awaitTermination(CLOSE_TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
