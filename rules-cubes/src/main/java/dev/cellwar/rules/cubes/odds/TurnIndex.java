package dev.cellwar.rules.cubes.odds;

import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.cubes.Turn;
import dev.cellwar.rules.cubes.scoring.Points;

/** Numbers the positions of a turn, from 0 and in ascending order of points, so that arrays can hold their odds. */
final class TurnIndex {
    /** How many positions share one number of points. */
    static final int PER_STEP = Dice.COUNT * (Turn.ROLLS + 1);

    private TurnIndex() {}

    static int of(Turn turn) {
        return turn.points() / Points.STEP * PER_STEP + turn.rollsLeft() * Dice.COUNT + turn.dice() - 1;
    }

    static Turn turnAt(int total, int index) {
        return new Turn(total, index / PER_STEP * Points.STEP, 1 + index % Dice.COUNT, index % PER_STEP / Dice.COUNT);
    }
}
