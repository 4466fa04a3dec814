package dev.cellwar.server.host;

import dev.cellwar.core.Seat;
import java.util.EnumMap;
import java.util.Map;

/** When this server last saw each seat of a match, and which sightings other servers do not know of yet. */
final class Presence {
    private final long[] seenAt = new long[Seat.MAX];
    private final long[] storedAt = new long[Seat.MAX];
    private final int[] sockets = new int[Seat.MAX];

    synchronized void markSeen(Seat seat) {
        seenAt[seat.index()] = System.currentTimeMillis();
    }

    synchronized int sockets(Seat seat) {
        return sockets[seat.index()];
    }

    synchronized void countSocket(Seat seat, int change) {
        sockets[seat.index()] += change;
        markSeen(seat);
    }

    synchronized long seenAt(Seat seat, long now) {
        return sockets[seat.index()] > 0 ? now : seenAt[seat.index()];
    }

    /** Returns the sightings to store now. A seat's is stored at most once in an interval. */
    synchronized Map<Seat, Long> takeUnstored(long now, long interval) {
        Map<Seat, Long> unstored = Map.of();
        for (int index = 0; index < Seat.MAX; index++) {
            long seen = sockets[index] > 0 ? now : seenAt[index];
            if (seen > storedAt[index] && now - storedAt[index] >= interval) {
                storedAt[index] = seen;
                unstored = unstored.isEmpty() ? new EnumMap<>(Seat.class) : unstored;
                unstored.put(Seat.of(index + 1), seen);
            }
        }
        return unstored;
    }
}
