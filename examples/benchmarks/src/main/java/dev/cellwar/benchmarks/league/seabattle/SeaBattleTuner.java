package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.core.BadInputException;

/** Tunes the strong bot of Sea battle. */
public final class SeaBattleTuner {
    private SeaBattleTuner() {}

    /** Runs the search, and prints what it finds. */
    public static void tune() {
        throw new BadInputException("this bot has no weights to tune");
    }
}
