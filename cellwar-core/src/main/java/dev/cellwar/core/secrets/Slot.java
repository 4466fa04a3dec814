package dev.cellwar.core.secrets;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a pile.
 *
 * @param kind its index in the stock, or {@link #UNKNOWN} in a view
 * @param possible the kinds that everybody knows it to be among; never changed in place
 */
record Slot(Stock stock, int kind, Seats knownBy, BitSet possible) {
    static final int UNKNOWN = -1;

    Object thing() {
        return stock.kinds().get(kind);
    }

    boolean isFaceUp() {
        return knownBy == Seats.ALL;
    }

    /** A spectator, which is null, knows what is face up. */
    boolean isKnownTo(@Nullable Seat viewer) {
        return viewer == null ? isFaceUp() : knownBy.contains(viewer);
    }

    boolean isHinted() {
        return !isFaceUp() && possible.cardinality() < stock.kinds().size();
    }

    Slot shownTo(Seats seats) {
        Seats knowing = knownBy.union(seats);
        if (knowing == knownBy || knowing != Seats.ALL) {
            return knownOnlyBy(knowing);
        }
        BitSet only = new BitSet();
        only.set(kind);
        return new Slot(stock, kind, knowing, only);
    }

    Slot knownOnlyBy(Seats seats) {
        return seats == knownBy ? this : new Slot(stock, kind, seats, possible);
    }

    Slot among(BitSet kinds) {
        return new Slot(stock, kind, knownBy, kinds);
    }

    Slot holding(int otherKind) {
        return new Slot(stock, otherKind, knownBy, possible);
    }
}
