package dev.cellwar.cli.solving;

import dev.cellwar.cli.console.Console;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.solving.Analysis;
import dev.cellwar.lab.solving.TooLargeException;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of every command that walks a game, as a mixin. */
public final class WalkFlags {
    private static final int MOST_THREADS = 1024;
    private static final int MOST_POSITIONS = 100_000_000;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "The most positions to walk (" + Analysis.USUAL_LIMIT + ").")
    @Nullable
    Long limit;

    @Option(names = "--threads", paramLabel = "N", description = "The number of threads (one for each processor).")
    @Nullable
    Integer threads;

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    /** Returns whether the user gave any of them. */
    public boolean areGiven() {
        return limit != null || threads != null || json;
    }

    /** Runs a job with its progress shown, and adds to a refusal what would lift it. */
    <M, V, T> T run(Console console, RuleSet<?, M, V> rules, Function<Analysis<M, V>, T> job) {
        long positions = Objects.requireNonNullElse(limit, (long) Analysis.USUAL_LIMIT);
        int workers = Objects.requireNonNullElse(
                threads, Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
        BadInputException.requireRange("--limit", positions, 1, MOST_POSITIONS);
        BadInputException.requireRange("--threads", workers, 1, MOST_THREADS);
        try (StageProgress progress = new StageProgress(console)) {
            return job.apply(
                    Analysis.of(rules).limit(positions).threads(workers).watchedBy(progress));
        } catch (TooLargeException refusal) {
            throw new BadInputException(withRemedy(refusal), refusal);
        }
    }

    static String withRemedy(TooLargeException refusal) {
        return refusal.getMessage()
                + (refusal.isOutOfMemory()
                        ? "; allow more with JAVA_OPTS=-Xmx4g, for example, or set a lower --limit"
                        : "; --limit N raises the limit");
    }
}
