package dev.cellwar.server.storage;

import dev.cellwar.server.operations.Metrics;
import io.prometheus.metrics.core.metrics.Counter;
import java.sql.SQLException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;

/** Keeps track of the database's outages, and logs each once as it begins and once as it ends. */
final class FailureLog {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);

    /** A failure that comes back sooner than this is the same one, even if other writes succeeded meanwhile. */
    private static final long REPEAT_MILLIS = 10_000;

    /** How long a failed write counts against health, unless a player's write succeeds first. */
    private static final long ILL_MILLIS = 2_000;

    private final Counter writeFailures;
    private volatile long lastOutage;
    private volatile boolean failing;
    private String lastMessage = "";
    private long failedAt;
    private boolean logged;

    FailureLog(Metrics metrics) {
        writeFailures = metrics.counter("write_failures_total", "Transactions and statements that failed to write");
    }

    StorageException reportRead(SQLException cause) {
        return report(cause, isOutage(cause), "");
    }

    /** Takes the keys of the writes that were lost. Only a value that cannot be stored is not an outage. */
    StorageException reportWrite(Throwable cause, List<String> keys) {
        writeFailures.inc();
        boolean badValue = cause instanceof SQLException failure
                && String.valueOf(failure.getSQLState()).startsWith("22");
        String where = keys.stream()
                .filter(key -> key.matches("[0-9a-f]+"))
                .findFirst()
                .map(id -> " to write match " + id)
                .orElse(" to write");
        return report(cause, !badValue, where);
    }

    private synchronized StorageException report(Throwable cause, boolean isOutage, String where) {
        long now = System.currentTimeMillis();
        String message = firstLine(cause);
        if (!failing && (!message.equals(lastMessage) || now - failedAt > REPEAT_MILLIS)) {
            LOG.warn("the database failed{}: {}", where, message);
            logged = isOutage;
        }
        lastMessage = message;
        failedAt = now;
        if (isOutage) {
            failing = true;
            lastOutage = now;
        }
        return new StorageException("the database failed: " + message, cause);
    }

    /** Notes a commit. One of housekeeping alone can succeed while moves still fail. */
    void reportCommit(boolean forPlayer) {
        if (failing) {
            endOutage(forPlayer);
        }
    }

    private synchronized void endOutage(boolean forPlayer) {
        if (forPlayer || System.currentTimeMillis() - lastOutage > ILL_MILLIS) {
            failing = false;
            if (logged) {
                LOG.warn("the database writes again");
            }
            logged = false;
        }
    }

    boolean isFailing() {
        return failing;
    }

    /** Returns whether the database failed as a whole, and not one statement alone. */
    static boolean isOutage(SQLException e) {
        String state = e.getSQLState();
        return state == null
                ? e.getErrorCode() != SQLiteErrorCode.SQLITE_CONSTRAINT.code
                        && e.getErrorCode() != SQLiteErrorCode.SQLITE_ERROR.code
                // PostgreSQL's classes for the connection, a read-only transaction, resources, an operator's act
                // and the system.
                : state.matches("(08|25|53|57|58).*");
    }

    /** Later lines can quote the values of a row. */
    static String firstLine(Throwable cause) {
        return String.valueOf(cause.getMessage()).strip().lines().findFirst().orElse("");
    }

    /** Runs a task whose failure must not make a committed group look lost. */
    void runLoggingFailure(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            LOG.error("a task failed after its commit", e);
        }
    }

    long lastOutage() {
        return lastOutage;
    }
}
