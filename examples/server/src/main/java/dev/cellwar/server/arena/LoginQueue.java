package dev.cellwar.server.arena;

import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.operations.Workers;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs logins on half of the processors at most. One that waits here holds no request thread. */
final class LoginQueue implements AutoCloseable {
    static final int THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    private final int capacity;
    private final ThreadPoolExecutor threads;

    LoginQueue(int capacity) {
        this.capacity = capacity;
        threads = new ThreadPoolExecutor(
                THREADS,
                THREADS,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(capacity),
                task -> Workers.daemon("logins", task));
    }

    <T> CompletableFuture<T> submit(Supplier<T> login) {
        try {
            return CompletableFuture.supplyAsync(
                    () -> {
                        requireOpen();
                        return login.get();
                    },
                    threads);
        } catch (RejectedExecutionException e) {
            requireOpen();
            throw RefusalCode.TOO_MANY_REQUESTS.because("the limit of " + capacity + " waiting logins is reached");
        }
    }

    private void requireOpen() {
        if (threads.isShutdown()) {
            throw RefusalCode.UNAVAILABLE.because("the server is stopping");
        }
    }

    /** Refuses the logins that have not begun. */
    @Override
    public void close() {
        threads.shutdown();
    }
}
