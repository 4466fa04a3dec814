package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.operations.Job;
import dev.cellwar.server.operations.OverrunException;
import dev.cellwar.server.storage.StorageException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The work that waits for one match. It runs one task at a time, on one thread, and a waiting task holds none. Each
 * task goes to the back of its pool's queue, so a busy match starves no other.
 */
final class MatchQueue {
    private static final int MOST_WAITING = 1_000;

    /** Work on a match, and its result, which is completed once the match is free again. */
    static final class Task<T> {
        final CompletableFuture<T> done = new CompletableFuture<>();
        private final Function<LockedMatch, T> work;
        private final long queuedAt = System.nanoTime();
        private @Nullable T result;

        Task(Function<LockedMatch, T> work) {
            this.work = work;
        }

        private void run(LockedMatch locked) {
            result = work.apply(locked);
        }

        private void succeed() {
            done.complete(result);
        }
    }

    private final Host host;
    private final CachedMatch cached;

    // Guarded by this.
    private final Queue<Task<?>> waiting = new ArrayDeque<>(2);
    private @Nullable Task<?> running;
    private boolean busy;
    private boolean closed;

    private volatile boolean awaitsUsualThread;

    MatchQueue(Host host, CachedMatch cached) {
        this.host = host;
        this.cached = cached;
    }

    /** Returns false if this copy of the match has been given up, and another is needed. */
    boolean add(Task<?> task) {
        synchronized (this) {
            if (closed) {
                return false;
            }
            if (waiting.size() >= MOST_WAITING) {
                task.done.completeExceptionally(
                        RefusalCode.TOO_MANY_REQUESTS.because(MOST_WAITING + " requests are waiting for this match"));
                return true;
            }
            waiting.add(task);
            if (busy) {
                return true;
            }
            busy = true;
        }
        start();
        return true;
    }

    private void start() {
        boolean asHeavy = cached.isHeavy();
        awaitsUsualThread = !asHeavy;
        Job<Boolean> job = host.plugins().job(cached::setAsideNote, () -> runNext(asHeavy));
        CompletableFuture<?> unused = job.whenComplete((ran, failure) -> finish(job, failure));
        unused = host.plugins().pool(asHeavy).submit(job);
    }

    /** A task is taken only once the match is loaded, which can take long: until then it can still expire. */
    private boolean runNext(boolean asHeavy) {
        awaitsUsualThread = false;
        if (length() == 0) {
            return false;
        }
        cached.take();
        try {
            cached.catchUp();
        } catch (RuntimeException | Error e) {
            takeNext();
            throw e;
        }
        Task<?> task = cached.isHeavy() && !asHeavy ? null : takeNext();
        while (task != null) {
            try {
                task.run(new LockedMatch(host, cached));
                return true;
            } catch (CachedMatch.WriteConflict e) {
                // The work decides afresh on the reloaded match.
                cached.catchUp();
            }
        }
        return false;
    }

    private synchronized @Nullable Task<?> takeNext() {
        running = waiting.poll();
        return running;
    }

    private void finish(Job<?> job, @Nullable Throwable failure) {
        if (failure instanceof OverrunException) {
            host.setAside().add(cached.id, String.valueOf(failure.getMessage()));
            failAll(SetAsideMatches.refusal());
            return;
        }
        if (job.isCancelled()) {
            failAll(new CancellationException());
            return;
        }
        cached.release(job.longestCallMillis());
        Task<?> task;
        boolean more;
        synchronized (this) {
            task = running;
            running = null;
            more = !waiting.isEmpty();
            busy = more;
        }
        if (more) {
            start();
        }
        host.cache().afterUse(cached);
        if (task != null && failure == null) {
            task.succeed();
        } else if (task != null && failure != null) {
            task.done.completeExceptionally(logged(failure));
        }
    }

    /** Logs a fault here, where the match is known, and so once. */
    private Throwable logged(Throwable failure) {
        return failure instanceof BadInputException || failure instanceof StorageException
                ? failure
                : Failures.refusalFor(failure, "match " + cached.id);
    }

    /** Refuses the tasks that have waited since before a reading of {@link System#nanoTime}. */
    void expire(long queuedBefore) {
        for (Task<?> task = takeExpired(queuedBefore); task != null; task = takeExpired(queuedBefore)) {
            task.done.completeExceptionally(RefusalCode.UNAVAILABLE.because("the match is busy; try again"));
        }
    }

    private synchronized @Nullable Task<?> takeExpired(long queuedBefore) {
        if (awaitsUsualThread && waiting.size() == 1) {
            // The server is busy and not this match, and the task has its place in the line.
            return null;
        }
        Task<?> first = waiting.peek();
        return first != null && first.queuedAt - queuedBefore < 0 ? waiting.remove() : null;
    }

    /** Takes no more tasks, and refuses those that wait. One that is running ends as it will. */
    void close(RuntimeException failure) {
        List<Task<?>> refused;
        synchronized (this) {
            closed = true;
            refused = List.copyOf(waiting);
            waiting.clear();
        }
        refused.forEach(task -> task.done.completeExceptionally(failure));
    }

    private void failAll(RuntimeException failure) {
        host.cache().discard(cached, failure);
        Task<?> task;
        synchronized (this) {
            task = running;
        }
        if (task != null) {
            task.done.completeExceptionally(failure);
        }
    }

    /** Does something while no task runs, unless one does. It must not complete a future. */
    synchronized void ifIdle(Runnable action) {
        if (!busy) {
            action.run();
        }
    }

    synchronized int length() {
        return waiting.size();
    }

    synchronized boolean isBusy() {
        return busy;
    }
}
