package dev.cellwar.server.storage;

import java.sql.SQLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;

/** Logs the database's failures without flooding the log, and remembers the last outage. */
final class FailureLog {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final long LOG_INTERVAL_MILLIS = 10_000;

    private long loggedAt;
    private volatile long lastOutage;

    synchronized StorageException report(Throwable cause) {
        long now = System.currentTimeMillis();
        if (cause instanceof SQLException failure && isOutage(failure)) {
            lastOutage = now;
        }
        String message = "the database failed: " + firstLine(cause);
        if (now - loggedAt > LOG_INTERVAL_MILLIS) {
            loggedAt = now;
            LOG.warn(message);
        }
        return new StorageException(message, cause);
    }

    /** Returns whether the database failed as a whole, and not one statement by its own fault. */
    static boolean isOutage(SQLException e) {
        String state = e.getSQLState();
        return state == null
                ? e.getErrorCode() != SQLiteErrorCode.SQLITE_CONSTRAINT.code
                        && e.getErrorCode() != SQLiteErrorCode.SQLITE_ERROR.code
                // PostgreSQL's classes for the connection, resources, an operator's act and the system.
                : state.matches("(08|53|57|58).*");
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
