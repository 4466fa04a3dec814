package dev.cellwar.core.secrets;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a pile.
 *
 * @param kind its index in the stock, or {@link #UNKNOWN} in a view
 * @param possible the kinds that everybody knows it to be among; never changed in place
 * @param told the narrower sets that single seats know it to be among
 */
record Slot(Stock stock, int kind, Seats knownBy, BitSet possible, Map<Seat, BitSet> told) {
    static final int UNKNOWN = -1;

    Slot(Stock stock, int kind, Seats knownBy, BitSet possible) {
        this(stock, kind, knownBy, possible, Map.of());
    }

    /** Returns the kinds that a seat knows it to be among. */
    BitSet possibleFor(@Nullable Seat viewer) {
        BitSet own = viewer == null ? null : told.get(viewer);
        if (own == null) {
            return possible;
        }
        BitSet both = (BitSet) own.clone();
        both.and(possible);
        return both;
    }

    /** Returns it after everybody, or for a seat only that one, has learnt whether it is of some kinds. */
    Slot hinted(BitSet passing, @Nullable Seat to) {
        BitSet left = (BitSet) possibleFor(to).clone();
        if (passing.get(kind)) {
            left.and(passing);
        } else {
            left.andNot(passing);
        }
        if (to == null) {
            return new Slot(stock, kind, knownBy, left, told);
        }
        Map<Seat, BitSet> all = new HashMap<>(told);
        all.put(to, left);
        return new Slot(stock, kind, knownBy, possible, Map.copyOf(all));
    }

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
        return seats == knownBy ? this : new Slot(stock, kind, seats, possible, told);
    }

    /** Returns it with these kinds as all that anybody knows of it, short of seeing it. */
    Slot among(BitSet kinds) {
        return told.isEmpty() && possible.equals(kinds) ? this : new Slot(stock, kind, knownBy, kinds);
    }

    Slot holding(int otherKind) {
        return new Slot(stock, otherKind, knownBy, possible, told);
    }
}
