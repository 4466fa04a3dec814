package dev.cellwar.rules.cubes.scoring;

import dev.cellwar.rules.cubes.Turn;

/** How points are counted, and what becomes of a turn's points when its rolls run out. */
public final class Points {
    /** Every score is a multiple of this. */
    public static final int STEP = 5;

    private Points() {}

    /** Returns whether the points are banked by force, rather than lost, if the rolls run out. */
    public static boolean areKeptWithoutRolls(Turn turn) {
        return !turn.isOnBarrel();
    }

    /** Returns whether the rolls have run out, and the points are kept. */
    public static boolean areBankedByForce(Turn turn) {
        return turn.rollsLeft() == 0 && areKeptWithoutRolls(turn);
    }
}
