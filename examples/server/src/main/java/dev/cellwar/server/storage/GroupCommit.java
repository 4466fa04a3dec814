package dev.cellwar.server.storage;

import com.zaxxer.hikari.HikariDataSource;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one thread that writes. Whatever arrives during a commit shares the next one, and so its sync to disk. */
final class GroupCommit {
    private static final int MAX_GROUP = 1_000;
    private static final int MAX_DEADLOCKS = 3;
    private static final String DEADLOCK = "40P01";
    private static final long CLOSE_TIMEOUT_MILLIS = 15_000;
    /** Servers that take their locks in one order cannot deadlock. */
    private static final Comparator<Write<?>> LOCK_ORDER =
            Comparator.comparing(write -> write.key, Comparator.nullsLast(Comparator.naturalOrder()));

    private static final class Write<T> {
        final @Nullable String key;
        final boolean forPlayer;
        final Database.Work<Transaction, T> work;
        final CompletableFuture<T> done = new CompletableFuture<>();

        @Nullable
        T result;

        int deadlocks;

        Write(@Nullable String key, boolean forPlayer, Database.Work<Transaction, T> work) {
            this.key = key;
            this.forPlayer = forPlayer;
            this.work = work;
        }

        void run(Transaction transaction) throws SQLException {
            result = work.run(transaction);
        }

        void succeed() {
            done.complete(result);
        }
    }

    private final BlockingQueue<Write<?>> queue = new LinkedBlockingQueue<>();
    private final Write<Boolean> last = new Write<>(null, false, transaction -> true);
    private final HikariDataSource pool;
    private final MessageBus messageBus;
    private final FailureLog failures;
    private final Counter commits;
    private final Thread writer;
    private boolean closed;

    GroupCommit(HikariDataSource pool, MessageBus messageBus, FailureLog failures, Metrics metrics) {
        this.pool = pool;
        this.messageBus = messageBus;
        this.failures = failures;
        commits = metrics.counter("commits_total", "Transactions committed");
        metrics.queue("writes", queue::size);
        writer = Workers.daemon("writer", this::work);
        writer.start();
    }

    synchronized <T> CompletableFuture<T> submit(
            @Nullable String key, boolean forPlayer, Database.Work<Transaction, T> work) {
        if (closed) {
            return CompletableFuture.failedFuture(new StorageException("the server is stopping", null));
        }
        Write<T> write = new Write<>(key, forPlayer, work);
        queue.add(write);
        return write.done;
    }

    boolean isWriter() {
        return Thread.currentThread().equals(writer);
    }

    private void work() {
        try {
            while (!last.done.isDone()) {
                List<Write<?>> group = new ArrayList<>(List.of(queue.take()));
                queue.drainTo(group, MAX_GROUP);
                group.sort(LOCK_ORDER);
                commit(group);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void commit(List<Write<?>> group) {
        Connection connection = null;
        try {
            connection = pool.getConnection();
            connection.setAutoCommit(false);
            Transaction transaction = new Transaction(connection, messageBus);
            while (!runAll(group, transaction)) {
                connection.rollback();
                transaction = new Transaction(connection, messageBus);
            }
            transaction.sendMessages();
            connection.commit();
            commits.inc();
            if (!group.isEmpty()) {
                failures.reportCommit(group.stream().anyMatch(write -> write.forPlayer));
            }
            transaction.afterCommitTasks().forEach(failures::runLoggingFailure);
            group.forEach(Write::succeed);
            connection.close();
        } catch (SQLException | RuntimeException | Error e) {
            // After a full disk SQLite has left the transaction and its driver has not, so that the connection would
            // store each later statement at once. After a failover it leads to a server that only reads.
            if (connection != null) {
                pool.evictConnection(connection);
            }
            StorageException failure = failures.reportWrite(e, keys(group));
            group.forEach(write -> write.done.completeExceptionally(failure));
        }
    }

    private static List<String> keys(List<Write<?>> writes) {
        return writes.stream().flatMap(write -> Stream.ofNullable(write.key)).toList();
    }

    /** Returns false if the group must be run again, without the write that failed by a fault of its own. */
    private boolean runAll(List<Write<?>> group, Transaction transaction) throws SQLException {
        for (int i = 0; i < group.size(); i++) {
            Write<?> write = group.get(i);
            try {
                write.run(transaction);
            } catch (SQLException e) {
                if (FailureLog.isOutage(e)) {
                    throw e;
                }
                if (!DEADLOCK.equals(e.getSQLState()) || ++write.deadlocks > MAX_DEADLOCKS) {
                    group.remove(i).done.completeExceptionally(failures.reportWrite(e, keys(List.of(write))));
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
