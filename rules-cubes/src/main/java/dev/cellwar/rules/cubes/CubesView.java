package dev.cellwar.rules.cubes;

import dev.cellwar.core.Seat;
import java.util.Optional;

/** The table, which every seat sees alike. Until the match ends, the mover's roll waits for a hold. */
public sealed interface CubesView permits CubesState {
    /** Returns the number of seats. */
    int seats();

    /** Returns the seat whose turn it is, or was when the match ended. */
    Seat mover();

    /** Returns the roll on the table: never a bust, and no dice once the match is over. */
    Dice dice();

    /** Returns the mover's turn, before a hold from that roll. */
    Turn turn();

    /** Returns what a seat has banked. */
    int total(Seat seat);

    /** Returns whether a seat is on the barrel. */
    default boolean isOnBarrel(Seat seat) {
        return Turn.isBarrel(total(seat));
    }

    /** Returns whether a seat has left the table. */
    boolean hasLeft(Seat seat);

    /** Returns the winner, once there is one. */
    Optional<Seat> winner();

    /** Returns the round, from 1. It rises each time the dice come back round to the first seats. */
    int round();

    /** Returns the turns begun, by all seats. */
    int turns();

    /** Returns the rolls made, by all seats. */
    int rolls();

    /** Returns the busts, of all seats. */
    int fouls();

    /** Returns the strikes that were held from, by all seats. */
    int strikes();
}
