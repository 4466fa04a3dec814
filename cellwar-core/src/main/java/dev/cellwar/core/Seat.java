package dev.cellwar.core;

import dev.cellwar.core.json.JsonForm;
import java.util.List;

/** A player's place in a match. In text and JSON it is its number, from 1. */
public enum Seat implements JsonForm<Integer> {
    FIRST,
    SECOND,
    THIRD,
    FOURTH,
    FIFTH,
    SIXTH,
    SEVENTH,
    EIGHTH;

    /** The most seats that a match can have. */
    public static final int MAX = 8;

    private static final Seat[] ALL = values();

    /** Returns the seat with a number from 1 to {@link #MAX}. */
    public static Seat of(int number) {
        if (number < 1 || number > MAX) {
            throw new BadInputException("there is no player " + number + "; players are numbered from 1 to " + MAX);
        }
        return ALL[number - 1];
    }

    /** Returns the seats of a match with this many, in order. */
    public static List<Seat> first(int count) {
        return List.of(ALL).subList(0, count);
    }

    /** Reads a seat from its number in JSON. */
    public static Seat fromJson(int number) {
        return of(number);
    }

    /** Returns the number, from 1. */
    public int number() {
        return ordinal() + 1;
    }

    /** Returns the position in a list of seats, from 0. */
    public int index() {
        return ordinal();
    }

    /** Returns the opponent in a match of two. */
    public Seat other() {
        return this == FIRST ? SECOND : FIRST;
    }

    /** Returns the following seat at a table of this many. */
    public Seat next(int seats) {
        return number() == seats ? FIRST : ALL[number()];
    }

    @Override
    public Integer jsonForm() {
        return number();
    }

    @Override
    public String toString() {
        return Integer.toString(number());
    }
}
