package dev.cellwar.core;

import dev.cellwar.core.json.JsonForm;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** An immutable set of seats. Equal sets are the same object. */
public final class Seats implements JsonForm<List<Seat>> {
    private static final Seats[] BY_BITS =
            IntStream.range(0, 1 << Seat.MAX).mapToObj(Seats::new).toArray(Seats[]::new);

    /** No seat. */
    public static final Seats NONE = BY_BITS[0];

    /** Every seat. */
    public static final Seats ALL = BY_BITS[BY_BITS.length - 1];

    private final int bits;

    private Seats(int bits) {
        this.bits = bits;
    }

    /** Returns the set of one seat. */
    public static Seats of(Seat seat) {
        return BY_BITS[1 << seat.index()];
    }

    /** Returns the seats of a match with this many. */
    public static Seats first(int count) {
        return BY_BITS[(1 << count) - 1];
    }

    /** Reads a set from its list in JSON. */
    public static Seats fromJson(List<Seat> seats) {
        Seats set = NONE;
        for (Seat seat : seats) {
            set = set.with(seat);
        }
        return set;
    }

    /** Returns this set with a seat added. */
    public Seats with(Seat seat) {
        return BY_BITS[bits | 1 << seat.index()];
    }

    /** Returns this set with a seat removed. */
    public Seats without(Seat seat) {
        return BY_BITS[bits & ~(1 << seat.index())];
    }

    /** Returns the seats that are in either set. */
    public Seats union(Seats other) {
        return BY_BITS[bits | other.bits];
    }

    /** Returns the seats that are in both sets. */
    public Seats intersection(Seats other) {
        return BY_BITS[bits & other.bits];
    }

    /** Returns the seats of this set that are not in another. */
    public Seats minus(Seats other) {
        return BY_BITS[bits & ~other.bits];
    }

    /** Returns the seats of this set that pass a test. */
    public Seats where(Predicate<Seat> test) {
        Seats passing = this;
        for (int number = 1; number <= Seat.MAX; number++) {
            Seat seat = Seat.of(number);
            passing = contains(seat) && !test.test(seat) ? passing.without(seat) : passing;
        }
        return passing;
    }

    /** Returns whether every seat of another set is in this one. */
    public boolean containsAll(Seats other) {
        return other.minus(this).isEmpty();
    }

    /** Returns whether the seat is in this set. */
    public boolean contains(Seat seat) {
        return (bits & 1 << seat.index()) != 0;
    }

    /** Returns the number of seats. */
    public int size() {
        return Integer.bitCount(bits);
    }

    /** Returns whether there is no seat. */
    public boolean isEmpty() {
        return bits == 0;
    }

    /** Returns the next seat of this set round the table from any seat. The set must not be empty. */
    public Seat after(Seat seat) {
        int later = bits & (-1 << seat.number());
        return Seat.of(1 + Integer.numberOfTrailingZeros(later != 0 ? later : bits));
    }

    /** Returns the seats in order. */
    public List<Seat> list() {
        return Seat.first(Seat.MAX).stream().filter(this::contains).toList();
    }

    @Override
    public List<Seat> jsonForm() {
        return list();
    }

    @Override
    public String toString() {
        return list().toString();
    }
}
