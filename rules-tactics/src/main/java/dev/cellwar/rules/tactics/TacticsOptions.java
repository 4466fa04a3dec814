package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Help;

/**
 * What a replay of a battle stores. Java callers pass a {@link Scenario} to {@link Tactics} instead.
 *
 * @param scenario the scenario's text, which {@link Tactics#with} checks against the installed units
 * @param maxRounds the number of rounds after which a battle is stopped unfinished
 */
public record TacticsOptions(
        @Help("the scenario's commands, one a line") String scenario,

        @Help("the number of rounds after which a battle is stopped unfinished")
        int maxRounds) {
    /** The limit on rounds where none is given. */
    public static final int DEFAULT_MAX_ROUNDS = 1_000_000;

    /** Refuses a negative limit. */
    public TacticsOptions {
        requireRounds(maxRounds);
    }

    static int requireRounds(int maxRounds) {
        if (maxRounds < 0) {
            throw new BadInputException("max_rounds is 0 or more, not " + maxRounds);
        }
        return maxRounds;
    }
}
