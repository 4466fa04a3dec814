package dev.cellwar.server.web;

/** The bytes that wait in one direction of one socket, within its own limit and the budget of all sockets. */
public final class Backlog {
    /** So much may always wait: it is what a client that keeps up has on its way. */
    private static final int SMALL = 4 << 10;

    private final MemoryBudget budget;
    private final String client;
    private final int most;
    private long waiting;

    Backlog(MemoryBudget budget, String client, int most) {
        this.budget = budget;
        this.client = client;
        this.most = most;
    }

    /** Counts a message, or returns false if the socket is too far behind for another and must be dropped. */
    public synchronized boolean add(int bytes) {
        if (waiting > (budget.take(client, bytes) ? most : Math.min(most, SMALL))) {
            budget.release(client, bytes);
            return false;
        }
        waiting += bytes;
        return true;
    }

    public synchronized void remove(long bytes) {
        waiting -= bytes;
        budget.release(client, bytes);
    }

    public synchronized void clear() {
        remove(waiting);
    }
}
