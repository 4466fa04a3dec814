package dev.cellwar.benchmarks.league.durak;

import dev.cellwar.core.BadInputException;

/** Tunes the strong bot of Durak. */
public final class DurakTuner {
    private DurakTuner() {}

    /** Runs the search, and prints what it finds. */
    public static void tune() {
        throw new BadInputException("this bot has no weights to tune");
    }
}
