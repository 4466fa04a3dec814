package dev.cellwar.server.web;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** The bodies that are arriving or in use. Each has a deadline, and all share one budget. */
final class Uploads {
    /** When there is no room for a body, others that have been arriving for longer than this give way. */
    private static final long SLOW_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** So do those that hold this many times its size, or starting again and again would keep everybody out. */
    private static final int MUCH_LARGER = 2;

    private final Set<BufferedRequest> unfinished = ConcurrentHashMap.newKeySet();
    private final MemoryBudget budget;
    private final int seconds;

    Uploads(MemoryBudget budget, int seconds) {
        this.budget = budget;
        this.seconds = seconds;
    }

    void add(BufferedRequest upload) {
        unfinished.add(upload);
    }

    void remove(BufferedRequest upload) {
        unfinished.remove(upload);
    }

    MemoryBudget budget() {
        return budget;
    }

    /** Cuts off the slow and the much larger uploads that are in the way of one, and returns whether it then has room. */
    boolean makeRoomFor(BufferedRequest upload) {
        String client = upload.client();
        for (BufferedRequest other : unfinished) {
            boolean inTheWay = budget.isWithinShare(client)
                    ? !budget.isWithinTotal()
                    : other.client().equals(client);
            boolean givesWay = other.ageNanos() > SLOW_NANOS || other.getLength() > MUCH_LARGER * upload.expectedSize();
            if (inTheWay && !other.equals(upload) && other.isLarge() && givesWay) {
                other.cutOff("the body arrived too slowly while the server was busy with other uploads");
            }
        }
        return budget.isWithinShare(client) && budget.isWithinTotal();
    }

    void cutOffLate() {
        for (BufferedRequest upload : unfinished) {
            if (upload.ageNanos() > TimeUnit.SECONDS.toNanos(seconds)) {
                upload.cutOff("the body did not arrive within the limit of " + seconds + " seconds");
            }
        }
    }
}
