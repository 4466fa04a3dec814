package dev.cellwar.server.storage;

import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.Workers;
import io.prometheus.metrics.core.metrics.Counter;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The one thread that writes. Whatever arrives during a commit shares the next one, and so its sync to disk. */
final class GroupCommit {
    private static final int MAX_GROUP = 1_000;
    private static final int MAX_DEADLOCKS = 3;
    private static final String DEADLOCK = "40P01";
    private static final long CLOSE_TIMEOUT_MILLIS = 15_000;
    /** Servers that take their locks in one order cannot deadlock. */
    private static final Comparator<Job<?>> LOCK_ORDER =
            Comparator.comparing(job -> job.key, Comparator.nullsLast(Comparator.naturalOrder()));

    private static final class Job<T> {
        final @Nullable String key;
        final Database.Work<Transaction, T> work;
        final CompletableFuture<T> done = new CompletableFuture<>();

        @Nullable
        T result;

        int deadlocks;

        Job(@Nullable String key, Database.Work<Transaction, T> work) {
            this.key = key;
            this.work = work;
        }

        void run(Transaction transaction) throws SQLException {
            result = work.run(transaction);
        }

        void succeed() {
            done.complete(result);
        }
    }

    private final BlockingQueue<Job<?>> queue = new LinkedBlockingQueue<>();
    private final Job<Boolean> last = new Job<>(null, transaction -> true);
    private final DataSource pool;
    private final MessageBus messageBus;
    private final FailureLog failures;
    private final Counter commits;
    private final Thread writer;
    private boolean closed;

    GroupCommit(DataSource pool, MessageBus messageBus, FailureLog failures, Metrics metrics) {
        this.pool = pool;
        this.messageBus = messageBus;
        this.failures = failures;
        commits = metrics.counter("commits_total", "Transactions committed");
        writer = Workers.daemon("writer", this::work);
        writer.start();
    }

    synchronized <T> CompletableFuture<T> submit(@Nullable String key, Database.Work<Transaction, T> work) {
        if (closed) {
            return CompletableFuture.failedFuture(new StorageException("the server is stopping", null));
        }
        Job<T> job = new Job<>(key, work);
        queue.add(job);
        return job.done;
    }

    boolean isWriter() {
        return Thread.currentThread().equals(writer);
    }

    private void work() {
        try {
            while (!last.done.isDone()) {
                List<Job<?>> group = new ArrayList<>(List.of(queue.take()));
                queue.drainTo(group, MAX_GROUP);
                group.sort(LOCK_ORDER);
                commit(group);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void commit(List<Job<?>> group) {
        try (Connection connection = pool.getConnection()) {
            connection.setAutoCommit(false);
            Transaction transaction = new Transaction(connection, messageBus);
            while (!runAll(group, transaction)) {
                connection.rollback();
                transaction = new Transaction(connection, messageBus);
            }
            transaction.sendMessages();
            connection.commit();
            commits.inc();
            transaction.afterCommitTasks().forEach(failures::runLoggingFailure);
            group.forEach(Job::succeed);
        } catch (SQLException | RuntimeException | Error e) {
            StorageException failure = failures.report(e);
            group.forEach(job -> job.done.completeExceptionally(failure));
        }
    }

    /** Returns false if the group must be run again, without the job that failed by a fault of its own. */
    private boolean runAll(List<Job<?>> group, Transaction transaction) throws SQLException {
        for (int i = 0; i < group.size(); i++) {
            Job<?> job = group.get(i);
            try {
                job.run(transaction);
            } catch (SQLException e) {
                if (FailureLog.isOutage(e)) {
                    throw e;
                }
                if (!DEADLOCK.equals(e.getSQLState()) || ++job.deadlocks > MAX_DEADLOCKS) {
                    group.remove(i).done.completeExceptionally(failures.report(e));
                }
                return false;
            } catch (RuntimeException e) {
                group.remove(i).done.completeExceptionally(e);
                return false;
            }
        }
        return true;
    }

    /** Commits what has been submitted, and refuses the rest. */
    void close() throws InterruptedException {
        synchronized (this) {
            closed = true;
            queue.add(last);
        }
        writer.join(CLOSE_TIMEOUT_MILLIS);
    }
}
