package dev.cellwar.server.storage;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.cellwar.core.BadInputException;
import dev.cellwar.server.operations.Futures;
import dev.cellwar.server.operations.Job;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.settings.Settings;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;

/** The server's database. Its methods throw a {@link StorageException} when it fails. */
public final class Database implements AutoCloseable {
    /** Statements, and what they give. */
    @FunctionalInterface
    public interface Work<S extends Sql, T> {
        T run(S sql) throws SQLException;
    }

    private final FailureLog failures;
    private final Closeable folderLock;
    private final HikariDataSource pool;
    private final MessageBus messageBus;
    private final GroupCommit writer;

    private Database(Closeable folderLock, HikariDataSource pool, MessageBus messageBus, Metrics metrics) {
        this.folderLock = folderLock;
        this.pool = pool;
        this.messageBus = messageBus;
        failures = new FailureLog(metrics);
        writer = new GroupCommit(pool, messageBus, failures, metrics);
    }

    /** Opens and migrates the database, or throws a {@link BadInputException}. */
    public static Database open(Settings settings, Metrics metrics) {
        Path folder = settings.data();
        boolean shared = settings.database().isPresent();
        DataSource source = settings.database().map(DataSources::postgres).orElseGet(() -> DataSources.sqlite(folder));
        try {
            Files.createDirectories(folder);
            Closeable lock = shared ? () -> {} : DataSources.lock(folder);
            try {
                // A plain connection first: its failure says what is wrong in the fewest words.
                source.getConnection().close();
                DataSources.migrate(source, shared);
                return new Database(lock, DataSources.pool(source), new MessageBus(shared ? source : null), metrics);
            } catch (SQLException | FlywayException | HikariPool.PoolInitializationException e) {
                lock.close();
                throw new BadInputException(
                        "cannot open the database" + (shared ? "" : " in " + folder) + ": " + FailureLog.firstLine(e),
                        e);
            }
        } catch (IOException e) {
            throw new BadInputException(folder + ": is not a folder that can be written to", e);
        }
    }

    /** Returns whether other servers may be using the database too. */
    public boolean isShared() {
        return messageBus.isShared();
    }

    public MessageBus messageBus() {
        return messageBus;
    }

    /** Runs queries on the calling thread. Each sees all that was committed before it. */
    public <T> T read(Work<Sql, T> work) {
        return Job.untimed(() -> {
            try (Connection connection = pool.getConnection()) {
                return work.run(new Sql(connection));
            } catch (SQLException e) {
                throw failures.reportRead(e);
            }
        });
    }

    /**
     * Runs work in a transaction, and returns once that is on disk; if the work throws, none of it is kept.
     *
     * <p>The work runs on the writer's thread among other callers', and again if one of those fails. So it
     * must be quick, take no match's lock, and leave effects outside the database to {@link
     * Transaction#afterCommit}.
     */
    public <T> T write(Work<Transaction, T> work) {
        return writeAndWait(null, work);
    }

    /** Writes rows that all belong to one key, such as a match's id. Such work never deadlocks with its like. */
    public <T> T write(String key, Work<Transaction, T> work) {
        return writeAndWait(key, work);
    }

    /** Writes without waiting, for what may be lost. */
    public void writeLater(@Nullable String key, Work<Transaction, ?> work) {
        CompletableFuture<?> unused = writer.submit(key, false, work);
    }

    /** Writes without waiting. What depends on the result runs on the writer's thread, and must be quick. */
    public <T> CompletableFuture<T> submit(Work<Transaction, T> work) {
        return writer.submit(null, false, work);
    }

    private <T> T writeAndWait(@Nullable String key, Work<Transaction, T> work) {
        if (writer.isWriter()) {
            throw new IllegalStateException("work in a transaction cannot wait for another");
        }
        return Job.untimed(() -> Futures.await(writer.submit(key, key != null, work)));
    }

    /** Returns when the database was last found to be down or failed to write, in Unix milliseconds, or 0. */
    public long lastOutage() {
        return failures.lastOutage();
    }

    /** Returns whether that outage may still be going on. */
    public boolean isFailing() {
        return failures.isFailing();
    }

    @Override
    public void close() {
        try (folderLock;
                pool) {
            writer.close();
            messageBus.close();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException | SQLException e) {
            throw new StorageException("the database did not close: " + FailureLog.firstLine(e), e);
        }
    }
}
