package dev.cellwar.rules.cubes;

import dev.cellwar.core.Seat;

/** Eight totals below the target in one {@code long}, a byte each, so that banking copies no array. */
final class Totals {
    private static final long BYTE = 0xFF;

    private Totals() {}

    static int get(long totals, Seat seat) {
        return (int) (totals >>> shift(seat) & BYTE) * Turn.STEP;
    }

    static long with(long totals, Seat seat, int total) {
        return (totals & ~(BYTE << shift(seat))) | (long) (total / Turn.STEP) << shift(seat);
    }

    private static int shift(Seat seat) {
        return Byte.SIZE * seat.index();
    }
}
