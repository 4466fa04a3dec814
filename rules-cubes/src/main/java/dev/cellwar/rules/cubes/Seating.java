package dev.cellwar.rules.cubes;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;

/**
 * What changes only when the dice change hands, which in a game alone is never.
 *
 * @param totalBits the bits of {@link #totals}
 * @param laps how often the dice have come back round to the first seats
 */
record Seating(int seats, Seats playing, Seat mover, Status status, long totalBits, int laps) {
    static Seating of(CubesOptions options) {
        int seats = options.playerCount();
        Seat first = options.firstPlayer();
        return new Seating(
                seats,
                Seats.first(seats),
                first,
                Status.turn(first),
                Totals.of(options.totals()).bits(),
                0);
    }

    /** Returns each seat's total as it stood when it last handed the dice on. */
    Totals totals() {
        return new Totals(totalBits);
    }

    /** Notes the mover's total, which is short of the target, and gives the turn to the next seat that plays. */
    Seating handedOn(int total) {
        Totals noted = totals().with(mover, total);
        Seat next = playing.after(mover);
        boolean cameRound = next.index() <= mover.index();
        return new Seating(seats, playing, next, Status.turn(next), noted.bits(), cameRound ? laps + 1 : laps);
    }

    Seating without(Seat seat) {
        return new Seating(seats, playing.without(seat), mover, status, totalBits, laps);
    }

    Seating ended(Outcome outcome) {
        return new Seating(seats, playing, mover, Status.over(outcome), totalBits, laps);
    }
}
