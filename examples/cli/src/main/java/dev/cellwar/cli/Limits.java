package dev.cellwar.cli;

import dev.cellwar.core.BadInputException;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The flags that keep bots from holding a command up for ever, as a mixin. */
final class Limits {
    private static final int USUAL_MOVES = 100_000;
    private static final int MOST_MOVES = 1_000_000;
    private static final double SHORTEST_WAIT = 0.001;
    private static final int LONGEST_WAIT = 86_400;

    private int maxMoves = USUAL_MOVES;
    private Duration botTimeout = Duration.ofSeconds(10);

    /** Returns a flag's value if it is from 1 to the most allowed. */
    static long requirePositive(String flag, long value, long most) {
        BadInputException.requireRange(flag, value, 1, most);
        return value;
    }

    @Option(
            names = "--max-moves",
            paramLabel = "N",
            description = "Stops a match as unfinished after N moves in a row without a person (100000).")
    void maxMoves(int moves) {
        maxMoves = (int) requirePositive("--max-moves", moves, MOST_MOVES);
    }

    int maxMoves() {
        return maxMoves;
    }

    @Option(
            names = "--bot-timeout",
            paramLabel = "SECONDS",
            description = "How long an exec: bot may take to answer (10).")
    void botTimeout(double seconds) {
        if (Double.isNaN(seconds) || seconds < SHORTEST_WAIT || seconds > LONGEST_WAIT) {
            throw new BadInputException(
                    "--bot-timeout must be from " + SHORTEST_WAIT + " to " + LONGEST_WAIT + " seconds, not " + seconds);
        }
        botTimeout = Duration.ofMillis(Math.round(seconds * 1000));
    }

    Duration botTimeout() {
        return botTimeout;
    }
}
