package dev.cellwar.server.web;

import java.util.concurrent.atomic.AtomicLong;

/** Bytes that all connections together may keep in memory, so that many slow ones cannot fill the heap. */
final class MemoryBudget {
    private static final int SHARE_OF_HEAP = 16;

    private final long most = Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP;
    private final AtomicLong held = new AtomicLong();

    /** Counts bytes until they are released, and returns whether they are within the budget. */
    boolean take(long bytes) {
        return held.addAndGet(bytes) <= most;
    }

    void release(long bytes) {
        held.addAndGet(-bytes);
    }
}
