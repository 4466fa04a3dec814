package dev.cellwar.core;

import static java.util.stream.Collectors.joining;

import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * One value for each seat. It is immutable, and in JSON a list.
 *
 * @param list the values, in the order of the seats
 */
public record PerSeat<T>(List<T> list) implements JsonForm<List<T>> {
    /** Copies the list. */
    public PerSeat {
        BadInputException.requireRange("the number of seats", list.size(), 0, Seat.MAX);
        list = List.copyOf(list);
    }

    /** Makes a value for each of this many seats, in order. */
    public static <T> PerSeat<T> of(int seats, Function<Seat, T> value) {
        List<T> list = new ArrayList<>(seats);
        for (int number = 1; number <= seats; number++) {
            list.add(value.apply(Seat.of(number)));
        }
        return new PerSeat<>(list);
    }

    /** Reads the values from their list in JSON. */
    public static <T> PerSeat<T> fromJson(List<T> list) {
        return new PerSeat<>(list);
    }

    /** Returns a seat's value. */
    public T get(Seat seat) {
        return list.get(seat.index());
    }

    /** Returns these with one seat's value replaced. */
    public PerSeat<T> with(Seat seat, T value) {
        List<T> copy = new ArrayList<>(list);
        copy.set(seat.index(), value);
        return new PerSeat<>(copy);
    }

    /** Returns these with one seat's value changed. */
    public PerSeat<T> update(Seat seat, UnaryOperator<T> change) {
        return with(seat, change.apply(get(seat)));
    }

    /** Returns these with some seats' values changed, in order. */
    public PerSeat<T> update(Seats seats, UnaryOperator<T> change) {
        return of(list.size(), seat -> seats.contains(seat) ? change.apply(get(seat)) : get(seat));
    }

    /** Returns what a function makes of each value, in order. */
    public <R> PerSeat<R> map(Function<? super T, R> change) {
        return of(list.size(), seat -> change.apply(get(seat)));
    }

    /** Returns the seats whose values pass a test. */
    public Seats seatsWhere(Predicate<? super T> test) {
        return Seats.first(list.size()).where(seat -> test.test(get(seat)));
    }

    /** Returns those of some seats that have the highest measure among them. No other seat's value is read. */
    public Seats highestAmong(Seats seats, ToDoubleFunction<? super T> measure) {
        Seats present = seats.intersection(Seats.first(list.size()));
        ToDoubleFunction<Seat> ofSeat = seat -> measure.applyAsDouble(get(seat));
        double highest = present.list().stream().mapToDouble(ofSeat).max().orElse(0);
        return present.where(seat -> ofSeat.applyAsDouble(seat) == highest);
    }

    @Override
    public List<T> jsonForm() {
        return list;
    }

    /** Returns text such as "1: 7H 8H | 2: ? ?". */
    @Override
    public String toString() {
        return Seat.first(list.size()).stream()
                .map(seat -> seat + ": " + get(seat))
                .collect(joining(" | "));
    }
}
