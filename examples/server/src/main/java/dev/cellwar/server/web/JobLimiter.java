package dev.cellwar.server.web;

import dev.cellwar.core.RefusedException;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.operations.Workers;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs long jobs a few at a time, so that they cannot slow the matches down. A waiting job holds no request thread. */
public final class JobLimiter implements AutoCloseable {
    private static final long IDLE_THREAD_SECONDS = 10;

    private final ThreadPoolExecutor threads;
    private final Semaphore places;
    private final Supplier<RefusedException> whenFull;

    /** Takes how many jobs run at once, how many more may wait, and the refusal for any others. */
    public JobLimiter(String name, int atOnce, int waiting, Supplier<RefusedException> whenFull) {
        this.whenFull = whenFull;
        places = new Semaphore((int) Math.min((long) atOnce + waiting, Integer.MAX_VALUE));
        threads = new ThreadPoolExecutor(
                atOnce,
                atOnce,
                IDLE_THREAD_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                task -> Workers.daemon(name, task));
        threads.allowCoreThreadTimeOut(true);
    }

    public <T> CompletableFuture<T> submit(Supplier<T> job) {
        if (!places.tryAcquire()) {
            throw threads.isShutdown() ? stopping() : whenFull.get();
        }
        try {
            return CompletableFuture.supplyAsync(() -> run(job), threads);
        } catch (RejectedExecutionException closed) {
            throw stopping();
        }
    }

    private <T> T run(Supplier<T> job) {
        try {
            if (threads.isShutdown()) {
                throw stopping();
            }
            return job.get();
        } finally {
            places.release();
        }
    }

    private static RefusedException stopping() {
        return RefusalCode.UNAVAILABLE.because("the server is stopping");
    }

    /** Refuses the jobs that have not begun. Without this they all run, and the threads end once idle. */
    @Override
    public void close() {
        threads.shutdown();
    }
}
