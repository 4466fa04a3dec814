package dev.cellwar.rules.cubes;

/** What a player does with a roll: holds some of its dice, and then rolls on or banks. */
public sealed interface CubesMove {
    /** Returns the dice that are held. */
    Dice hold();

    /**
     * Holds dice and rolls again. If the turn has no roll left it ends: its points are banked by force,
     * or lost on the barrel.
     */
    record Roll(Dice hold) implements CubesMove {}

    /** Holds dice and banks the turn's points. */
    record Bank(Dice hold) implements CubesMove {}
}
