package dev.cellwar.audit;

import dev.cellwar.audit.text.Names;
import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.cubes.Expectation;
import dev.cellwar.rules.cubes.Strategy;
import java.math.BigInteger;

/**
 * A strategy at a threshold, under the name that reports show.
 *
 * @param name up to 500 characters; it is trimmed
 * @param strategy how it plays
 * @param threshold any integer; 0 for a strategy that takes none
 */
public record Player(String name, Strategy strategy, BigInteger threshold) {
    /** The most players in an audit or a report. */
    public static final int MAX = 1000;

    private static final BigInteger LOWEST = BigInteger.valueOf(Integer.MIN_VALUE);
    private static final BigInteger HIGHEST = BigInteger.valueOf(Integer.MAX_VALUE);

    /** Checks the name, and throws a {@link BadInputException} if it is empty or too long. */
    public Player {
        name = Names.normalize(name);
        threshold = strategy.takesThreshold() ? threshold : BigInteger.ZERO;
    }

    /** Creates a player with a threshold of ordinary size. */
    public Player(String name, Strategy strategy, int threshold) {
        this(name, strategy, BigInteger.valueOf(threshold));
    }

    /** Computes what this player averages in a game, without playing one. */
    public Expectation exact() {
        return Expectation.of(strategy, playedThreshold());
    }

    /** No turn comes near the range of an int, so a threshold beyond it plays like the range's end. */
    int playedThreshold() {
        return threshold.max(LOWEST).min(HIGHEST).intValue();
    }
}
