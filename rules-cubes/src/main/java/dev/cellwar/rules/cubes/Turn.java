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

    /** Returns the start of a turn. */
    public static Turn start(int total) {
        return new Turn(total, 0, Dice.COUNT, ROLLS);
    }

    /** Returns the turn after a legal hold from a roll. */
    public Turn after(Dice roll, Dice hold) {
        int nextDice = roll.isStrike() ? Dice.COUNT : dice - hold.size();
        int nextRolls = roll.isStrike() ? ROLLS : Math.max(0, rollsLeft - 1);
        return new Turn(total, points + hold.points(), nextDice, nextRolls);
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

    static boolean isBarrel(int total) {
        return total >= Cubes.BARREL && total < Cubes.TARGET;
    }
}
