package dev.cellwar.rules.cubes;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.cubes.scoring.Points;
import java.util.List;

/** A total below the target for each of eight seats: a byte each, in steps of 5. */
record Totals(long bits) {
    private static final long BYTE = 0xFF;

    /** Returns the first seats' totals, with 0 for the others. */
    static Totals of(List<Integer> bySeat) {
        Totals totals = new Totals(0);
        for (int i = 0; i < bySeat.size(); i++) {
            totals = totals.with(Seat.of(i + 1), bySeat.get(i));
        }
        return totals;
    }

    int get(Seat seat) {
        return (int) ((bits >>> shift(seat)) & BYTE) * Points.STEP;
    }

    Totals with(Seat seat, int total) {
        return new Totals((bits & ~(BYTE << shift(seat))) | ((long) (total / Points.STEP) << shift(seat)));
    }

    private static int shift(Seat seat) {
        return Byte.SIZE * seat.index();
    }
}
