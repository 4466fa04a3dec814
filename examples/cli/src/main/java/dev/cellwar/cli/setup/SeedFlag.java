package dev.cellwar.cli.setup;

import dev.cellwar.cli.console.Console;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} flag, as a mixin. */
public final class SeedFlag {
    /** Low enough for a seed to be easy to copy. */
    private static final long CHOSEN_SEED_BOUND = 1_000_000_000L;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Makes the run repeat. Without it one is chosen and shown.")
    @Nullable
    Long seed;

    /** Returns the user's seed, or chooses one and shows it on stderr. */
    public long get(Console console) {
        if (seed == null) {
            seed = ThreadLocalRandom.current().nextLong(CHOSEN_SEED_BOUND);
            console.printlnErr("seed: " + seed);
        }
        return seed;
    }
}
