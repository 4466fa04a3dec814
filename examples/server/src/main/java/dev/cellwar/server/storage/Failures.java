package dev.cellwar.server.storage;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs the database's failures without flooding the log, and remembers the latest. */
final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final long QUIET_MILLIS = 10_000;

    private long loggedAt;
    private volatile long latest;

    synchronized StorageException report(Throwable cause) {
        latest = System.currentTimeMillis();
        String message = "the database failed: " + firstLine(cause);
        if (latest - loggedAt > QUIET_MILLIS) {
            loggedAt = latest;
            LOG.warn(message);
        }
        return new StorageException(message, cause);
    }

    /** Later lines can quote the values of a row. */
    static String firstLine(Throwable cause) {
        return String.valueOf(cause.getMessage()).strip().lines().findFirst().orElse("");
    }

    /** Runs a task whose failure must not make a committed group look lost. */
    void survive(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            LOG.error("a task failed after its commit", e);
        }
    }

    long latest() {
        return latest;
    }
}
