package dev.cellwar.rules.cubes;

/**
 * How far a turn has come, just before a roll or while its dice wait for a hold.
 *
 * @param total what the player had banked when the turn began
 * @param points what the turn has gathered so far
 * @param dice how many dice the roll has
 * @param rollsLeft how many rolls the turn has left, that one included
 */
public record Turn(int total, int points, int dice, int rollsLeft) {
    /** The rolls that a turn starts with, and gets back on a strike. */
    public static final int ROLLS = 3;

    /** Every score is a multiple of this. */
    static final int STEP = 5;

    /** How many values of {@link #index} share one number of points. */
    static final int INDEXES_A_STEP = Dice.COUNT * (ROLLS + 1);

    /** Returns the start of a turn. */
    public static Turn start(int total) {
        return new Turn(total, 0, Dice.COUNT, ROLLS);
    }

    /** Returns the turn after a legal hold from a roll. */
    public Turn after(Dice roll, Dice hold) {
        int nextDice = Math.max(dice - hold.size(), roll.strikes() * Dice.COUNT);
        return new Turn(total, points + hold.points(), nextDice, Math.max(rollsLeft - 1, roll.strikes() * ROLLS));
    }

    /** Returns whether the player began the turn on the barrel. */
    public boolean isOnBarrel() {
        return isBarrel(total);
    }

    /** Returns whether banking now wins the game. */
    public boolean reachesTarget() {
        return total + points >= Cubes.TARGET;
    }

    /** Returns whether the player may bank now: on the barrel, only to win. */
    public boolean mayBank() {
        return !isOnBarrel() || reachesTarget();
    }

    /** Returns whether the points are banked by force, rather than lost, if the rolls run out. */
    boolean keepsPointsWithoutRolls() {
        return !isOnBarrel();
    }

    /** Numbers the positions of a turn, from 0 and in ascending order of points. */
    int index() {
        return points / STEP * INDEXES_A_STEP + rollsLeft * Dice.COUNT + dice - 1;
    }

    static Turn atIndex(int total, int index) {
        return new Turn(
                total, index / INDEXES_A_STEP * STEP, 1 + index % Dice.COUNT, index % INDEXES_A_STEP / Dice.COUNT);
    }

    static boolean isBarrel(int total) {
        return total >= Cubes.BARREL && total < Cubes.TARGET;
    }
}
