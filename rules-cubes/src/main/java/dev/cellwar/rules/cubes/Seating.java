package dev.cellwar.rules.cubes;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import org.jspecify.annotations.Nullable;

/** Who is at the table, and how their match ended if it has. */
record Seating(int seats, Seats playing, @Nullable Outcome outcome) {
    static Seating of(int seats) {
        return new Seating(seats, Seats.first(seats), null);
    }

    Seat after(Seat seat) {
        Seat next = seat.next(seats);
        while (!playing.contains(next)) {
            next = next.next(seats);
        }
        return next;
    }

    Seating without(Seat seat) {
        return new Seating(seats, playing.without(seat), outcome);
    }

    Seating ended(Outcome how) {
        return new Seating(seats, playing, how);
    }
}
