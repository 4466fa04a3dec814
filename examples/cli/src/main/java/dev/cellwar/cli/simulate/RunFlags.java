package dev.cellwar.cli.simulate;

import dev.cellwar.cli.setup.MatchFlags;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.Experiment;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The flags that {@code simulate}, {@code tournament} and {@code sweep} share, as a mixin. */
final class RunFlags {
    private static final int MOST_THREADS = 1024;

    @Parameters(paramLabel = "ID", description = "The rule set.")
    String id = "";

    @Option(
            names = "--games",
            paramLabel = "N",
            required = true,
            description = "The number of matches, for each table or point.")
    long games;

    @Option(names = "--from", paramLabel = "N", description = "The number of the first match (0).")
    long from;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The number of threads (one for each processor; at most 1024).")
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--record", paramLabel = "DIR", description = "Saves every match in this folder.")
    @Nullable
    Path recordFolder;

    @Mixin
    MatchFlags match = new MatchFlags();

    /** Checks the flags, and returns the rule set with its default options. */
    RuleSet<?, ?, ?> check(String command) {
        BadInputException.requireRange("--games", games, 1, Experiment.MOST_GAMES);
        BadInputException.requireRange("--from", from, 0, Experiment.MOST_GAMES);
        BadInputException.requireRange("--threads", threads, 1, MOST_THREADS);
        RuleSet<?, ?, ?> defaults = Registry.ruleSets().get(id);
        if (match.seats().isEmpty() && defaults.seats() > 0) {
            throw new BadInputException(command + " needs one --seat for each player, as in --seat random");
        }
        return defaults;
    }
}
