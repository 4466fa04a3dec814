package dev.cellwar.audit;

import dev.cellwar.rules.cubes.Dice;
import java.util.List;

/**
 * One roll of a game, or the end of a turn whose rolls ran out.
 *
 * @param move the roll's number in the game, which an end repeats
 * @param step the roll's number among the three, or 0 for an end
 * @param roll the faces in the order drawn; none for an end
 * @param hold the dice held; none for a bust or an end
 * @param turnScore the turn's points afterwards, or at an end the points that were banked or lost
 * @param totalScore the banked total afterwards
 * @param banked whether the turn's points were banked here
 */
public record HistoryRow(
        int move, int step, List<Integer> roll, Dice hold, int turnScore, int totalScore, boolean banked) {
    /** Returns whether this is the end of a turn, rather than a roll. */
    public boolean isEnd() {
        return step == 0;
    }

    /** Returns whether the roll was a strike. */
    public boolean isStrike() {
        return Dice.fromJson(roll).isStrike();
    }

    /** Returns whether the roll was a bust. */
    public boolean isFoul() {
        return !isEnd() && Dice.fromJson(roll).isBust();
    }
}
