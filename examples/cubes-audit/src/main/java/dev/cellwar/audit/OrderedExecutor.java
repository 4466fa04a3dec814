package dev.cellwar.audit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Runs tasks on many threads and hands their results to the calling thread in order, holding only a few. */
final class OrderedExecutor<T> implements AutoCloseable {
    private static final int TASKS_AHEAD = 6;

    private final ExecutorService workers;
    private final int mostPending;
    private final Consumer<T> receiver;
    private final Deque<Future<T>> pending = new ArrayDeque<>();

    OrderedExecutor(int threads, Consumer<T> receiver) {
        this.workers = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "cubes-audit");
            thread.setDaemon(true);
            return thread;
        });
        this.mostPending = threads + TASKS_AHEAD;
        this.receiver = receiver;
    }

    void submit(Callable<T> task) {
        if (pending.size() == mostPending) {
            receiveNext();
        }
        pending.add(workers.submit(task));
    }

    void finish() {
        while (!pending.isEmpty()) {
            receiveNext();
        }
    }

    private void receiveNext() {
        try {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            receiver.accept(pending.remove().get());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the audit was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        }
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
