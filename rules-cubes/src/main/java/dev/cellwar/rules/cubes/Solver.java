package dev.cellwar.rules.cubes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The fewest turns to the target on average, from every position.
 *
 * <p>Totals never fall and a turn's points only rise, so both are solved from the top down. The one
 * loop is a lost turn, which returns to the same total; policy iteration closes it.
 */
final class Solver {
    private static final int TOTALS = Cubes.TARGET / Turn.STEP;
    private static final double SETTLED = 1e-12;

    /** By number of dice: one roll of each kind that offers the same choices, with the chance of the kind. */
    private final List<List<Rolls.Odds>> kinds =
            IntStream.rangeClosed(0, Dice.COUNT).mapToObj(Solver::kindsOfRoll).toList();

    /** By total: the turns still to play, from the start of one. */
    private final double[] turnsFrom = new double[TOTALS];

    /** By total and {@link Turn#index}: the turns to play after this one, if the player rolls now. */
    private final double[][] afterRolling = new double[TOTALS][];

    Solver() {
        for (int step = TOTALS - 1; step >= 0; step--) {
            int total = step * Turn.STEP;
            afterRolling[step] = new double[(TOTALS - step) * Turn.INDEXES_A_STEP];
            double[] losing = new double[afterRolling[step].length];
            // Any guess will do, and the next total's answer is a close one.
            double guess = step + 1 < TOTALS ? turnsFrom[step + 1] : 1;
            do {
                turnsFrom[step] = guess;
                sweep(total, losing);
                int start = Turn.start(total).index();
                guess += (1 + afterRolling[step][start] - guess) / (1 - losing[start]);
            } while (Math.abs(guess - turnsFrom[step]) > SETTLED);
        }
    }

    private static List<Rolls.Odds> kindsOfRoll(int dice) {
        record Choices(List<Dice> holds, boolean strike) {}
        Map<Choices, Rolls.Odds> kinds = new LinkedHashMap<>();
        for (Rolls.Odds odds : Rolls.of(dice).odds()) {
            kinds.merge(
                    new Choices(odds.roll().holds(), odds.roll().isStrike()),
                    odds,
                    (first, more) -> new Rolls.Odds(first.roll(), first.chance() + more.chance()));
        }
        return List.copyOf(kinds.values());
    }

    Dice bestHold(Dice roll, Turn turn) {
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

    boolean banks(Turn turn) {
        return turn.reachesTarget() || (turn.mayBank() && afterBanking(turn) <= afterNotBanking(turn));
    }

    /** Plays best against the present guess, and notes each position's chance of losing the turn. */
    private void sweep(int total, double[] losing) {
        for (int points = Cubes.TARGET - total - Turn.STEP; points >= 0; points -= Turn.STEP) {
            for (int dice = 1; dice <= Dice.COUNT; dice++) {
                for (int rollsLeft = 1; rollsLeft <= Turn.ROLLS; rollsLeft++) {
                    solve(new Turn(total, points, dice, rollsLeft), losing);
                }
            }
        }
    }

    private void solve(Turn turn, double[] losing) {
        double turns = 0;
        double lost = 0;
        for (Rolls.Odds odds : kinds.get(turn.dice())) {
            Dice roll = odds.roll();
            if (roll.isBust()) {
                turns += odds.chance() * turnsFrom(turn.total());
                lost += odds.chance();
            } else {
                Turn after = turn.after(roll, bestHold(roll, turn));
                turns += odds.chance() * turnsAfter(after);
                lost += odds.chance() * (banks(after) ? 0 : after.rollsLeft() == 0 ? 1 : losing[after.index()]);
            }
        }
        afterRolling[turn.total() / Turn.STEP][turn.index()] = turns;
        losing[turn.index()] = lost;
    }

    private double turnsAfter(Turn turn) {
        return banks(turn) ? afterBanking(turn) : afterNotBanking(turn);
    }

    private double afterBanking(Turn turn) {
        return turnsFrom(turn.total() + turn.points());
    }

    private double afterNotBanking(Turn turn) {
        if (turn.rollsLeft() > 0) {
            return afterRolling[turn.total() / Turn.STEP][turn.index()];
        }
        return turn.keepsPointsWithoutRolls() ? afterBanking(turn) : turnsFrom(turn.total());
    }

    private double turnsFrom(int total) {
        return total >= Cubes.TARGET ? 0 : turnsFrom[total / Turn.STEP];
    }
}
