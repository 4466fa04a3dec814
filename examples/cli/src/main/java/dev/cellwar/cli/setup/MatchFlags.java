package dev.cellwar.cli.setup;

import dev.cellwar.cli.console.Console;
import dev.cellwar.core.BadInputException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every command that plays matches, as a mixin. */
public final class MatchFlags {
    private static final int MOST_MOVES = 1_000_000;
    private static final double SHORTEST_TIMEOUT = 0.001;
    private static final int LONGEST_TIMEOUT = 86_400;

    @Option(
            names = "--seat",
            paramLabel = "WHO",
            description = "One for each player: a bot's name, exec:COMMAND, engine:COMMAND or, in play, human.")
    List<String> seats = new ArrayList<>();

    @Mixin
    RuleOptionFlags ruleOptions = new RuleOptionFlags();

    @Mixin
    SeedFlag seed = new SeedFlag();

    private BotLimits limits = BotLimits.DEFAULT;

    @Option(
            names = "--max-moves",
            paramLabel = "N",
            description =
                    "Stops a match as unfinished after N moves in a row without a person (100000; at most 1000000).")
    void setMaxMoves(int moves) {
        BadInputException.requireRange("--max-moves", moves, 1, MOST_MOVES);
        limits = limits.withMaxMoves(moves);
    }

    @Option(
            names = "--bot-timeout",
            paramLabel = "SECONDS",
            description = "How long an exec: or engine: bot may take to answer (10).")
    void setBotTimeout(double seconds) {
        limits = limits.withBotTimeout(timeout("--bot-timeout", seconds));
    }

    @Option(
            names = "--start-timeout",
            paramLabel = "SECONDS",
            description = "How long an engine: may take to start (60).")
    void setStartTimeout(double seconds) {
        limits = limits.withStartTimeout(timeout("--start-timeout", seconds));
    }

    private static Duration timeout(String flag, double seconds) {
        if (Double.isNaN(seconds) || seconds < SHORTEST_TIMEOUT || seconds > LONGEST_TIMEOUT) {
            throw new BadInputException(
                    flag + " must be from " + SHORTEST_TIMEOUT + " to " + LONGEST_TIMEOUT + " seconds, not " + seconds);
        }
        return Duration.ofMillis(Math.round(seconds * 1000));
    }

    public List<String> seats() {
        return seats;
    }

    public RuleOptionFlags ruleOptions() {
        return ruleOptions;
    }

    /** Returns the user's seed, or chooses one and shows it on stderr. */
    public long seed(Console console) {
        return seed.get(console);
    }

    public BotLimits limits() {
        return limits;
    }
}
