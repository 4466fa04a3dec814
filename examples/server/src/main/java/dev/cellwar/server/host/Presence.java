package dev.cellwar.server.host;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.EnumMap;
import java.util.Map;

/** Who is at a match, when this server last saw each seat, and what of that other servers do not know yet. */
final class Presence {
    /** How long a request shows that a client without a socket is there. */
    private static final long REQUEST_MILLIS = 5_000;

    /** A reload, or the next word from another server, takes less than this. */
    private static final long GRACE_MILLIS = 2_500;

    private final long[] hereUntil = new long[Seat.MAX];
    private final long[] elsewhereUntil = new long[Seat.MAX];
    private final long[] seenAt = new long[Seat.MAX];
    private final long[] storedAt = new long[Seat.MAX];
    private final int[] sockets = new int[Seat.MAX];

    private final long unknownUntil;

    /** Takes whether players may be on other servers, which have yet to say so. */
    Presence(boolean shared) {
        unknownUntil = shared ? System.currentTimeMillis() : 0;
    }

    synchronized void markSeen(Seat seat) {
        seenAt[seat.index()] = System.currentTimeMillis();
        hereUntil[seat.index()] = seenAt[seat.index()] + REQUEST_MILLIS;
    }

    synchronized void markElsewhere(Seats seats, long now) {
        for (Seat seat : seats.list()) {
            elsewhereUntil[seat.index()] = now + PresenceRunner.ANNOUNCEMENT_MILLIS;
        }
    }

    /** Returns the seats that are at this server. */
    synchronized Seats here(long now) {
        return Seats.ALL.where(seat -> sockets[seat.index()] > 0 || now < hereUntil[seat.index()]);
    }

    /** Returns the seats that are at any server. */
    synchronized Seats present(long now) {
        return here(now).union(Seats.ALL.where(seat -> now < elsewhereUntil[seat.index()]));
    }

    /** Returns the seats that have not been present for a moment. */
    synchronized Seats away(long now) {
        return now - GRACE_MILLIS < unknownUntil ? Seats.NONE : Seats.ALL.minus(present(now - GRACE_MILLIS));
    }

    synchronized int sockets(Seat seat) {
        return sockets[seat.index()];
    }

    synchronized void countSocket(Seat seat, int change) {
        sockets[seat.index()] += change;
        seenAt[seat.index()] = System.currentTimeMillis();
        // Whoever closes a page has gone, however recent its last request.
        hereUntil[seat.index()] = seenAt[seat.index()];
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
