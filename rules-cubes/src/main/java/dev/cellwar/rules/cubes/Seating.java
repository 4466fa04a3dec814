package dev.cellwar.rules.cubes;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;

/**
 * What changes only when the dice change hands, which in a game alone is never.
 *
 * @param totals a byte for each seat: its total in steps of 5, as it stood when it last handed the dice on
 * @param laps how often the dice have come back round to the first seats
 */
record Seating(int seats, Seats playing, Seat mover, Status status, long totals, int laps) {
    private static final long BYTE = 0xFF;

    static Seating of(CubesOptions options) {
        long totals = 0;
        for (int i = 0; i < options.totals().size(); i++) {
            totals = with(totals, Seat.of(i + 1), options.totals().get(i));
        }
        int seats = options.playerCount();
        return new Seating(
                seats, Seats.first(seats), options.firstPlayer(), Status.turn(options.firstPlayer()), totals, 0);
    }

    int total(Seat seat) {
        return (int) ((totals >>> (Byte.SIZE * seat.index())) & BYTE) * Turn.STEP;
    }

    /** Notes the mover's total, which is short of the target, and gives the turn to the next seat that plays. */
    Seating handedOn(int total) {
        Seat next = playing.after(mover);
        int lapped = next.index() <= mover.index() ? 1 : 0;
        return new Seating(seats, playing, next, Status.turn(next), with(totals, mover, total), laps + lapped);
    }

    Seating without(Seat seat) {
        return new Seating(seats, playing.without(seat), mover, status, totals, laps);
    }

    Seating ended(Outcome outcome) {
        return new Seating(seats, playing, mover, Status.over(outcome), totals, laps);
    }

    private static long with(long totals, Seat seat, int total) {
        int shift = Byte.SIZE * seat.index();
        return (totals & ~(BYTE << shift)) | ((long) (total / Turn.STEP) << shift);
    }
}
