package dev.cellwar.server.web;

import java.util.HashMap;
import java.util.Map;

/**
 * Bytes that all connections together may keep in memory, so that many slow ones cannot fill the heap. Each client
 * has a share of it, so that one cannot take it from the others.
 */
public final class MemoryBudget {
    private static final int SHARE_OF_HEAP = 16;
    private static final int SHARES = 4;

    private final long most;
    private final long share;
    private final Map<String, Long> heldBy = new HashMap<>();
    private long held;

    /** Takes the size of one thing that a client must always be able to hold. */
    MemoryBudget(long leastShare) {
        this(Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP, leastShare);
    }

    MemoryBudget(long most, long leastShare) {
        this.most = most;
        share = Math.max(most / SHARES, leastShare);
    }

    /** Counts bytes until they are released, and returns whether they are within the budget and the share. */
    synchronized boolean take(String client, long bytes) {
        held += bytes;
        return heldBy.merge(client, bytes, Long::sum) <= share && held <= most;
    }

    synchronized void release(String client, long bytes) {
        held -= bytes;
        heldBy.computeIfPresent(client, (key, own) -> own == bytes ? null : own - bytes);
    }

    synchronized boolean isWithinShare(String client) {
        return heldBy.getOrDefault(client, 0L) <= share;
    }

    synchronized long held() {
        return held;
    }

    synchronized boolean isWithinTotal() {
        return held <= most;
    }
}
