package dev.cellwar.server.host;

/** A subscription to a match's changes. */
public interface Watch extends AutoCloseable {
    /** Ends it, without blocking. Closing it again does nothing. */
    @Override
    void close();
}
