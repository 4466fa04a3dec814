package dev.cellwar.cli;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} flag, as a mixin. */
final class SeedOption {
    private static final long EASY_TO_COPY = 1_000_000_000L;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Makes the run repeat. Without it one is chosen and shown.")
    @Nullable
    Long seed;

    /** Returns the user's seed, or chooses one and shows it on stderr. */
    long get(Console console) {
        if (seed == null) {
            seed = ThreadLocalRandom.current().nextLong(EASY_TO_COPY);
            console.note("seed: " + seed);
        }
        return seed;
    }
}
