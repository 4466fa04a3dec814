package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;

/**
 * Adds a command to scenarios. Name the class in {@code META-INF/services/dev.cellwar.rules.tactics.CommandPlugin}.
 * It holds no state.
 */
public interface CommandPlugin {
    /** Returns its name in upper case and then its fields, the optional ones in brackets: {@code RALLY x y [team]}. */
    String usage();

    /**
     * Does it, when its line is read.
     *
     * @param fields a number from 0 to 4294967295 for each field, with 0 for an optional one that was left out
     * @throws BadInputException if the line is wrong. The line's number is added to the message
     */
    void run(Setup setup, long[] fields);
}
