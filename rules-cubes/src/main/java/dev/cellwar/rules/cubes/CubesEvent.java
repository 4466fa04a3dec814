package dev.cellwar.rules.cubes;

import dev.cellwar.core.Seat;
import java.util.List;

/** The facts of a match. Every seat hears them all. */
public sealed interface CubesEvent {
    /** Returns the seat that it happened to. */
    Seat seat();

    /** Dice were rolled, in this order; {@code rollsLeft} includes this roll. */
    record Rolled(Seat seat, List<Integer> dice, int rollsLeft) implements CubesEvent {}

    /** Dice worth {@code points} were held, which brings the turn to {@code turnPoints}. */
    record Held(Seat seat, Dice hold, int points, int turnPoints, boolean strike) implements CubesEvent {}

    /** The roll was worth nothing, and the turn ended with its points lost. */
    record Busted(Seat seat, int lost) implements CubesEvent {}

    /** The turn's points were added to the total; {@code forced} if the rolls ran out first. */
    record Banked(Seat seat, int points, int total, boolean forced) implements CubesEvent {}

    /** The rolls ran out on the barrel, and the turn ended with its points lost. */
    record FellShort(Seat seat, int lost) implements CubesEvent {}

    /** The seat left the table. */
    record Left(Seat seat) implements CubesEvent {}
}
