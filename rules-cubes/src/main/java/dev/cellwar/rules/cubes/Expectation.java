package dev.cellwar.rules.cubes;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.rules.cubes.odds.GameOdds;
import dev.cellwar.rules.cubes.scoring.Points;

/**
 * What a strategy averages in a game alone, computed from the odds instead of sampled.
 *
 * @param turns the mean number of turns
 * @param turnsDeviation the standard deviation of the number of turns
 * @param rolls the mean number of rolls
 * @param fouls the mean number of busts
 * @param strikes the mean number of strikes
 * @param score the mean final total
 */
public record Expectation(
        double turns, double turnsDeviation, double rolls, double fouls, double strikes, double score) {
    /**
     * Computes the expectation of a whole game.
     *
     * @throws PluginException if the strategy fails, holds what it may not, or can never finish
     */
    public static Expectation of(Strategy strategy, int threshold) {
        return from(0, strategy, threshold);
    }

    /** Computes the expectation of the rest of a game, from the start of a turn at a banked total. */
    public static Expectation from(int total, Strategy strategy, int threshold) {
        if (total < 0 || total >= Cubes.TARGET || total % Points.STEP != 0) {
            throw new BadInputException("a total is a multiple of 5 from 0 to 995, not " + total);
        }
        try {
            return new GameOdds(strategy, threshold).from(total);
        } catch (RuntimeException e) {
            throw new PluginException("strategy " + strategy.name(), e);
        }
    }
}
