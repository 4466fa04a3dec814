package dev.cellwar.rules.cubes.odds;

import dev.cellwar.core.Refusal;
import dev.cellwar.rules.cubes.CubesMove;
import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.cubes.Strategy;
import dev.cellwar.rules.cubes.Turn;
import dev.cellwar.rules.cubes.scoring.Points;
import dev.cellwar.rules.cubes.scoring.Refusals;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** How one turn from a total ends under a strategy, found by following every roll with its chance. */
final class TurnOdds {
    /** Strikes can go on for ever, so positions less likely than this are dropped. */
    private static final double NEGLIGIBLE = 1e-15;

    private final Strategy strategy;
    private final int threshold;
    /** By {@link TurnIndex}: the chance of rolling from there. */
    private double[] reached = {};
    /** By steps of points: the chance of banking them. */
    private double[] banked = {};

    private double rolls;
    private double fouls;
    private double strikes;

    TurnOdds(Strategy strategy, int threshold, int total) {
        this.strategy = strategy;
        this.threshold = threshold;
        reached = added(reached, TurnIndex.of(Turn.start(total)), 1);
        // Every hold adds points, and so leads to a higher index.
        for (int index = 0; index < reached.length; index++) {
            if (reached[index] > NEGLIGIBLE) {
                roll(TurnIndex.turnAt(total, index), reached[index]);
            }
        }
    }

    /** Returns the chance of banking each number of points. */
    Map<Integer, Double> banks() {
        Map<Integer, Double> banks = new TreeMap<>();
        for (int step = 0; step < banked.length; step++) {
            if (banked[step] > 0) {
                banks.put(step * Points.STEP, banked[step]);
            }
        }
        return banks;
    }

    double rolls() {
        return rolls;
    }

    double fouls() {
        return fouls;
    }

    double strikes() {
        return strikes;
    }

    private void roll(Turn turn, double chance) {
        rolls += chance;
        for (RollOdds odds : RollOdds.of(turn.dice())) {
            if (odds.roll().isBust()) {
                fouls += chance * odds.chance();
            } else {
                hold(turn, odds.roll(), chance * odds.chance());
            }
        }
    }

    private void hold(Turn turn, Dice roll, double chance) {
        CubesMove move = strategy.move(roll, turn, threshold);
        Refusal refusal = Refusals.of(move, roll, turn);
        if (refusal != null) {
            throw new IllegalStateException(refusal.message());
        }
        strikes += roll.isStrike() ? chance : 0;
        Turn after = turn.after(roll, move.hold());
        if (move instanceof CubesMove.Bank || Points.areBankedByForce(after)) {
            banked = added(banked, after.points() / Points.STEP, chance);
        } else if (after.rollsLeft() > 0) {
            reached = added(reached, TurnIndex.of(after), chance);
        }
    }

    private static double[] added(double[] chances, int index, double chance) {
        double[] grown = index < chances.length ? chances : Arrays.copyOf(chances, 2 * index + 1);
        grown[index] += chance;
        return grown;
    }
}
