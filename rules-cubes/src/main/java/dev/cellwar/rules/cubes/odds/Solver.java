package dev.cellwar.rules.cubes.odds;

import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.cubes.Turn;
import dev.cellwar.rules.cubes.scoring.Points;
import java.util.List;

/**
 * The fewest turns to the target on average, from every position.
 *
 * <p>Totals never fall and a turn's points only rise, so both are solved from the top down. The one
 * loop is a lost turn, which returns to the same total; policy iteration closes it.
 */
public final class Solver {
    private static final int TOTALS = Cubes.TARGET / Points.STEP;
    private static final double TOLERANCE = 1e-12;

    /** By total: the turns still to play, from the start of one. */
    private final double[] turnsFrom = new double[TOTALS];

    /** By total and {@link TurnIndex}, short of the target: the turns that follow this one under best play. */
    private final double[][] turnsAfter = new double[TOTALS][];

    public Solver() {
        List<RollOutcomes> positions = RollOutcomes.afterAnyHold();
        for (int step = TOTALS - 1; step >= 0; step--) {
            turnsAfter[step] = new double[(TOTALS - step) * TurnIndex.PER_STEP];
            double[] losing = new double[turnsAfter[step].length];
            int start = TurnIndex.of(Turn.start(0));
            // Any guess will do, and the answers for the totals above point to a close one.
            double guess = step + 2 < TOTALS ? 2 * turnsFrom[step + 1] - turnsFrom[step + 2] : 1;
            do {
                turnsFrom[step] = guess;
                sweep(step * Points.STEP, positions, losing);
                guess += (1 + turnsAfter[step][start] - guess) / (1 - losing[start]);
            } while (Math.abs(guess - turnsFrom[step]) > TOLERANCE);
        }
    }

    public Dice bestHold(Dice roll, Turn turn) {
        Dice best = roll.scoring();
        double fewest = turnsAfter(turn.after(roll, best));
        for (Dice hold : roll.holds()) {
            double turns = turnsAfter(turn.after(roll, hold));
            if (turns < fewest) {
                best = hold;
                fewest = turns;
            }
        }
        return best;
    }

    public boolean banks(Turn turn) {
        return turn.reachesTarget() || afterBanking(turn) <= turnsAfter(turn);
    }

    /** Plays best against the present guess, and notes each position's chance of losing the turn. */
    private void sweep(int total, List<RollOutcomes> positions, double[] losing) {
        double[] turns = turnsAfter[total / Points.STEP];
        for (int points = Cubes.TARGET - total - Points.STEP; points >= 0; points -= Points.STEP) {
            for (RollOutcomes position : positions) {
                Turn turn = new Turn(total, points, position.dice(), position.rollsLeft());
                int index = TurnIndex.of(turn);
                rollOn(turn, position, turns, losing);
                if (afterBanking(turn) <= turns[index]) {
                    turns[index] = afterBanking(turn);
                    losing[index] = 0;
                }
            }
        }
    }

    private void rollOn(Turn turn, RollOutcomes position, double[] turns, double[] losing) {
        int index = TurnIndex.of(turn);
        double lost = position.noScore();
        double expected = lost * turnsFrom[turn.total() / Points.STEP];
        for (RollOutcomes.Choice choice : position.choices()) {
            int best = bestOf(choice, index, turns);
            if (best < turns.length) {
                expected += choice.chance * turns[best];
                lost += choice.chance * losing[best];
            }
        }
        boolean isForced = Points.areBankedByForce(turn);
        turns[index] = isForced ? afterBanking(turn) : expected;
        losing[index] = lost;
    }

    /** Returns the index that the best hold leads to, which is past the table's end if that hold wins. */
    private static int bestOf(RollOutcomes.Choice choice, int from, double[] turns) {
        int best = from + choice.advances[0];
        for (int advance : choice.advances) {
            if (from + advance >= turns.length) {
                return turns.length;
            }
            best = turns[from + advance] < turns[best] ? from + advance : best;
        }
        return best;
    }

    private double turnsAfter(Turn turn) {
        return turn.reachesTarget() ? 0 : turnsAfter[turn.total() / Points.STEP][TurnIndex.of(turn)];
    }

    /** Returns the turns that follow a bank short of the target, or infinity where there can be none. */
    private double afterBanking(Turn turn) {
        return turn.points() > 0 && turn.mayBank()
                ? turnsFrom[(turn.total() + turn.points()) / Points.STEP]
                : Double.POSITIVE_INFINITY;
    }
}
